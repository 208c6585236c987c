id: security/short-key
title: RSA or DSA key is too short
severity: medium
category: security
cwe: [CWE-326]
asvs: [V11.2]
precision: unmeasured
owner: ocr
message: a key of {bits.value} bits is short enough to be broken
suggestion: Use at least 2048 bits, or an elliptic-curve key.
description: |
  RSA and DSA keys under 2048 bits are no longer safe. Where the same call sets the size for every
  kind of key, the rule does not report sizes that belong to elliptic curves.
zh:
  title: RSA 或 DSA 密钥过短
  message: "{bits.value} 位的密钥有可能被因数分解破解"
  suggestion: 使用至少 2048 位的密钥，或改用椭圆曲线密钥。
  description: |
    不足 2048 位的 RSA 和 DSA 密钥已不再安全。如果同一个调用用于设置各类密钥的长度，
    本规则不报告椭圆曲线所用的长度。
match:
  pattern: |
    Concept("key.bits") | (Concept("key.generator-bits") where greater_than(571) or equals(512)) as bits
    where less_than(2048) and not in_test()
fix:
  { when: NumberLiteral, with: "3072" }
tests:
  fires:
    - python: |
        from cryptography.hazmat.primitives.asymmetric import rsa
        rsa.generate_private_key(public_exponent=65537, key_size=1024)
    - go: |
        package main
        import "crypto/rsa"
        var key, err = rsa.GenerateKey(random, 1 << 10)
    - java: |
        import java.security.KeyPairGenerator;
        class A { void f() { var keys = KeyPairGenerator.getInstance("RSA"); keys.initialize(1024); } }
    - javascript: "require('crypto').generateKeyPairSync('rsa', { modulusLength: 1024 });"
    - rust: fn f() { openssl::rsa::Rsa::generate(512); }
  silent:
    - python: |
        from Crypto.PublicKey import RSA
        RSA.generate(bits)
    - go: |
        package main
        import "crypto/rsa"
        var key, err = rsa.GenerateKey(random, 2048)
    - java: |
        import java.security.KeyPairGenerator;
        class A { void f() { KeyPairGenerator.getInstance("EC").initialize(256); } }
    - javascript: "require('crypto').generateKeyPairSync('rsa', { modulusLength: 4096 });"
    - rust: fn f() { openssl::rsa::Rsa::generate(3072); }
