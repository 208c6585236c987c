language: go
returns:
  math/rand.New: math/rand.Rand
concepts:
  - concept: hash.weak
    call: ["crypto/{md5,sha1}.{New,Sum}", golang.org/x/crypto/md4.New]
  - concept: cipher.weak
    call: ["crypto/des.{NewCipher,NewTripleDESCipher}", crypto/rc4.NewCipher, golang.org/x/crypto/blowfish.NewCipher]
  - concept: key.bits
    call: [crypto/rsa.GenerateKey]
    position: 1
  - concept: credential
    call: [crypto/aes.NewCipher]
    position: 0
  - { concept: random.weak, call: ["math/{rand,rand.Rand}.{Int*,Uint*,Float*,N,Perm}"] }
