language: java
returns:
  # A made-up type, since `secure()` returns the same class.
  org.apache.commons.lang3.RandomStringUtils.insecure: org.apache.commons.lang3.InsecureRandomStrings
  java.security.KeyPairGenerator.getInstance: java.security.KeyPairGenerator
concepts:
  - concept: hash.weak
    call:
      - org.apache.commons.codec.digest.DigestUtils.{md2,md2Hex,md5,md5Hex,sha1,sha1Hex,shaHex}
      - org.springframework.util.DigestUtils.{md5Digest,md5DigestAsHex}
      - com.google.common.hash.Hashing.{md5,sha1}
  - concept: hash.algorithm
    call: [java.security.MessageDigest.getInstance]
    position: 0
  - concept: cipher.algorithm
    call: [javax.crypto.Cipher.getInstance]
    position: 0
  - concept: key.bits
    call: [java.security.spec.RSAKeyGenParameterSpec]
    position: 0
  - concept: key.generator-bits
    call: [java.security.KeyPairGenerator.initialize]
    position: 0
  - concept: credential
    call: ["javax.crypto.spec.{SecretKeySpec,PBEKeySpec}"]
    position: 0
  # Since 3.15, Commons Lang draws from SecureRandom unless asked not to.
  - concept: random.weak
    call:
      - java.lang.Math.random
      - java.util.concurrent.ThreadLocalRandom.next*
      - org.apache.commons.{lang.RandomStringUtils.random*,lang3.InsecureRandomStrings.next*}
  - { concept: random.draw, call: ["java.util.{Random,SplittableRandom}.{next*,ints,longs}"] }
  - { concept: random.weak-generator, call: ["java.util.{Random,SplittableRandom}", java.util.concurrent.ThreadLocalRandom.current] }
