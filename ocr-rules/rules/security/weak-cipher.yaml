id: security/weak-cipher
title: Weak cipher or cipher mode
severity: medium
category: security
cwe: [CWE-327]
asvs: [V11.3]
precision: unmeasured
owner: ocr
message: "`{cipher.value}` is a cipher or mode that does not keep data secret"
suggestion: Use an authenticated cipher, such as AES-GCM or ChaCha20-Poly1305.
description: |
  DES, Triple DES, RC2, RC4 and Blowfish have keys or blocks that are too short, and ECB mode
  reveals which blocks of a message are equal. Java also uses ECB for a plain "AES". The rule does
  not report code for NTLM, which requires DES.
zh:
  title: 使用了已被攻破的加密算法或模式
  message: "加密算法或模式 `{cipher.value}` 无法保证数据的机密性"
  suggestion: 改用认证加密算法，如 AES-GCM 或 ChaCha20-Poly1305。
  description: |
    DES、3DES、RC2、RC4 和 Blowfish 的密钥或分组太短。ECB 模式会暴露消息中哪些分组相同，
    而在 Java 中只写 "AES" 也会选用该模式。NTLM 规定必须使用 DES，所以不报告相关代码。
match:
  pattern: |
    Concept("cipher.weak")
    | (Concept("cipher.algorithm") where value_matches(/(?i)^((des|desede|tripledes|des3|rc[24]|arcfour|blowfish|bf)([-\/].*)?|aes(.*\becb\b.*)?)$/))
    as cipher
    where not in_test() and not path_matches(/(?i)ntlm/)
tests:
  fires:
    - python: |
        from Crypto.Cipher import AES
        AES.new(key, AES.MODE_ECB)
    - go: |
        package main
        import "crypto/des"
        var block, err = des.NewCipher(key)
    - java: class A { Object c = javax.crypto.Cipher.getInstance("AES"); }
    - javascript: require('crypto').createCipheriv('des-ede3-cbc', key, iv);
    - rust: fn f() { openssl::symm::Cipher::aes_128_ecb(); }
  silent:
    - python: |
        from Crypto.Cipher import AES
        AES.new(key, AES.MODE_GCM)
    - go: |
        package main
        import "crypto/aes"
        var block, err = aes.NewCipher(key)
    - java: class A { Object c = javax.crypto.Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding"); }
    - javascript: require('crypto').createCipheriv('aes-256-gcm', key, iv);
    - rust: fn f() { openssl::symm::Cipher::aes_256_gcm(); }
