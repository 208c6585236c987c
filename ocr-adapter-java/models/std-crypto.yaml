language: java
imports: [java.security, javax.crypto]
returns:
  java.security.KeyPairGenerator.getInstance: java.security.KeyPairGenerator
  java.security.Signature.getInstance: java.security.Signature
  javax.crypto.Mac.getInstance: javax.crypto.Mac
  javax.crypto.SecretKeyFactory.getInstance: javax.crypto.SecretKeyFactory
concepts:
  - { concept: hash.algorithm, call: [java.security.MessageDigest.getInstance], position: 0 }
  - { concept: cipher.algorithm, call: [javax.crypto.Cipher.getInstance], position: 0 }
  - { concept: key.bits, call: [java.security.spec.RSAKeyGenParameterSpec], position: 0 }
  - { concept: key.generator-bits, call: [java.security.KeyPairGenerator.initialize], position: 0 }
  - { concept: credential, call: ["javax.crypto.spec.{SecretKeySpec,PBEKeySpec}"], position: 0 }
  - concept: secret.digest
    call:
      - javax.crypto.Mac.doFinal
      - javax.crypto.SecretKeyFactory.generateSecret
      - java.security.Signature.sign
