language: javascript
concepts:
  - concept: hash.weak
    call: ["crypto-js.{MD5,SHA1}", md5, sha1]
  - concept: hash.algorithm
    call: ["crypto.{createHash,hash}", crypto.subtle.digest]
    position: 0
  - concept: cipher.weak
    call: ["crypto-js.{DES,TripleDES,RC4}.encrypt"]
    value: [crypto-js.mode.ECB]
  - concept: cipher.algorithm
    call: ["crypto.{createCipher,createCipheriv}"]
    position: 0
  - concept: key.bits
    call: ["crypto.{generateKeyPair,generateKeyPairSync}", crypto.subtle.generateKey]
    option: modulusLength
  - { concept: random.weak, call: [Math.random, "lodash.{random,sample,sampleSize}", crypto.pseudoRandomBytes] }
