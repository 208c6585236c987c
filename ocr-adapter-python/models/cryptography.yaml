language: python
package: cryptography
imports: [cryptography]
concepts:
  - concept: cipher.weak
    call:
      - cryptography.hazmat.primitives.ciphers.algorithms.{TripleDES,ARC4,Blowfish,IDEA,CAST5}
      - cryptography.hazmat.decrepit.ciphers.algorithms.{TripleDES,ARC4,Blowfish,IDEA,CAST5}
      - cryptography.hazmat.primitives.ciphers.modes.ECB
  - concept: key.bits
    call: [cryptography.hazmat.primitives.asymmetric.rsa.generate_private_key]
    position: 1
    keyword: key_size
  - concept: key.bits
    call: [cryptography.hazmat.primitives.asymmetric.dsa.generate_private_key]
    position: 0
    keyword: key_size
  - concept: secret.digest
    call:
      - cryptography.hazmat.primitives.hmac.HMAC.finalize
      - cryptography.hazmat.primitives.cmac.CMAC.finalize
  - { concept: credential, call: [cryptography.fernet.Fernet], position: 0, keyword: key }
