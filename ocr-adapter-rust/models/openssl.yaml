language: rust
package: openssl
imports: [openssl]
returns:
  openssl.ssl.SslConnector.builder: openssl.ssl.SslConnectorBuilder
  openssl.ssl.SslConnectorBuilder.build: openssl.ssl.SslConnector
  openssl.ssl.SslConnector.configure: openssl.ssl.ConnectConfiguration
concepts:
  - concept: tls.mode
    call: [openssl.ssl.SslConnectorBuilder.set_verify, openssl.ssl.ConnectConfiguration.set_verify]
    position: 0
  - { concept: tls.no-verification, value: [openssl.ssl.SslVerifyMode.NONE] }
  - concept: tls.verify
    call: ["openssl.ssl.ConnectConfiguration.{verify_hostname,set_verify_hostname}"]
    position: 0
  - { concept: hash.weak, call: ["openssl.hash.MessageDigest.{md5,sha1}"] }
  - concept: cipher.weak
    call:
      - openssl.symm.Cipher.{des_cbc,des_ecb,des_ede3,des_ede3_cbc,des_ede3_cfb64,rc4}
      - openssl.symm.Cipher.{bf_cbc,bf_ecb,bf_cfb64,bf_ofb,aes_128_ecb,aes_192_ecb,aes_256_ecb}
  - { concept: key.bits, call: [openssl.rsa.Rsa.generate, openssl.dsa.Dsa.generate], position: 0 }
  - { concept: secret.digest, call: ["openssl.sign.Signer.{sign_to_vec,sign_oneshot_to_vec}"] }
