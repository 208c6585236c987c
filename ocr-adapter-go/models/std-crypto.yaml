language: go
imports: [crypto]
# Made up, to tell a MAC from any other hash.
unchecked: [crypto/hmac.Hash]
returns:
  crypto/hmac.New: crypto/hmac.Hash
  crypto/tls.Config.Clone: crypto/tls.Config
behaviours:
  clean:
    - crypto/md5.Sum
    - crypto/sha1.Sum
    - crypto/sha256.{Sum224,Sum256}
    - crypto/sha512.{Sum384,Sum512}
concepts:
  - concept: hash.weak
    call:
      - crypto/md5.{New,Sum}
      - crypto/sha1.{New,Sum}
  - concept: cipher.weak
    call:
      - crypto/des.{NewCipher,NewTripleDESCipher}
      - crypto/rc4.NewCipher
  - { concept: key.bits, call: [crypto/rsa.GenerateKey], position: 1 }
  - { concept: credential, call: [crypto/aes.NewCipher], position: 0 }
  - { concept: credential, call: [crypto/hmac.New], position: 1 }
  - concept: secret.digest
    call: [crypto/hmac.Hash.Sum, crypto/pbkdf2.Key]
  - { concept: tls.skip-verify, field: [crypto/tls.Config.InsecureSkipVerify] }
  - { concept: tls.own-verification, field: ["crypto/tls.Config.{VerifyPeerCertificate,VerifyConnection}"] }
  - { concept: tls.version, field: [crypto/tls.Config.MinVersion] }
  - { concept: tls.old-version, value: ["crypto/tls.{VersionSSL30,VersionTLS10,VersionTLS11}"] }
  - { concept: resource.open, call: ["crypto/tls.{Dial,DialWithDialer}"] }
