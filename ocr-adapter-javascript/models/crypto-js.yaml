language: javascript
package: crypto-js
imports: [crypto-js]
concepts:
  - concept: hash.weak
    call:
      - crypto-js.{MD5,SHA1}
      - crypto-js/md5
      - crypto-js/sha1
  - { concept: cipher.weak, call: [crypto-js.DES.encrypt, crypto-js.TripleDES.encrypt, crypto-js.RC4.encrypt] }
  - { concept: cipher.weak, value: [crypto-js.mode.ECB] }
  - { concept: secret.digest, call: ["crypto-js.{HmacMD5,HmacSHA1,HmacSHA256,HmacSHA384,HmacSHA512,PBKDF2}"] }
