language: javascript
imports: [crypto]
# Node 22 removed it.
unchecked: [crypto.createCipher]
returns:
  crypto.createHmac: crypto.Hmac
  crypto.Hmac.update: crypto.Hmac
concepts:
  - concept: hash.algorithm
    call:
      - crypto.{createHash,hash}
      - crypto.subtle.digest
    position: 0
  - { concept: cipher.algorithm, call: ["crypto.{createCipher,createCipheriv}"], position: 0 }
  - concept: key.bits
    call:
      - crypto.{generateKeyPair,generateKeyPairSync}
      - crypto.subtle.generateKey
    option: modulusLength
  - { concept: random.weak, call: [crypto.pseudoRandomBytes] }
  - { concept: credential, call: [crypto.createHmac], position: 1 }
  - concept: secret.digest
    call:
      - crypto.Hmac.digest
      - crypto.{pbkdf2Sync,scryptSync}
  - { concept: blocking.call, call: ["crypto.{pbkdf2Sync,scryptSync,generateKeyPairSync}"] }
