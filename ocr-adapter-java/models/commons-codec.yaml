language: java
package: commons-codec:commons-codec
imports: [org.apache.commons.codec]
behaviours:
  clean:
    - org.apache.commons.codec.digest.DigestUtils.{md5,sha1,sha256,sha384,sha512}
    - org.apache.commons.codec.digest.DigestUtils.{md5Hex,sha1Hex,sha256Hex,sha384Hex,sha512Hex}
    - org.apache.commons.codec.binary.Hex.{encodeHex,encodeHexString}
concepts:
  - concept: hash.weak
    call: ["org.apache.commons.codec.digest.DigestUtils.{md2,md2Hex,md5,md5Hex,sha1,sha1Hex,shaHex}"]
  - { concept: secret.digest, call: [org.apache.commons.codec.digest.HmacUtils.hmac*] }
