id: security/weak-password-hash
title: Password hashed with MD5 or SHA-1
severity: high
category: security
cwe: [CWE-328]
asvs: [V11.4]
precision: low
heuristic: true
owner: ocr
message: "a password is hashed with a broken, fast hash (`{hash.value}`)"
suggestion: Use a password hashing function, such as Argon2id, scrypt or bcrypt.
question: Is this hash stored or compared as a password, and not demanded by an outside protocol?
description: |
  An attacker can compute billions of MD5 or SHA-1 hashes a second, so most passwords in a leaked
  table can be cracked. The rule recognizes passwords by the names in the statements that use the
  hash, or by a function name such as `hashPassword`. It does not report protocols that require the
  hash, such as HTTP digest authentication and breached-password lookups.
zh:
  title: 用 MD5 或 SHA-1 对密码做哈希
  message: "对密码使用了已被攻破的快速哈希算法（`{hash.value}`）"
  suggestion: 改用专为密码设计的哈希算法，如 Argon2id、scrypt 或 bcrypt。
  description: |
    这些哈希每秒可以尝试数十亿次，所以表一旦泄露，其中大部分密码都会被破解。
    本规则依据使用该哈希的语句中的名称，或 `hashPassword` 之类的函数名判断。
    如果是协议要求使用该哈希，如 HTTP 摘要认证和密码泄露查询，则不报告。
match:
  pattern: |
    Concept("hash.weak") | (Concept("hash.algorithm") where value_matches(/(?i)^(md[245]|sha-?1?)$/)) as hash
    where (concerns(/(^|_)(password|passwd|pwd|passphrase)s?(_|$)/)
        or inside Function(/(?i)(hash|digest|encode|crypt|verify|check|set)_?(password|passwd|pwd)|(password|passwd|pwd)_?(hash|digest)/))
      and not concerns(/pwned|breach|hibp|realm|nonce|scramble|challenge|ntlm/) and not inside Function(/(?i)pwned|breach|hibp|scramble|ntlm/)
      and not path_matches(/(?i)pwned|hibp|ntlm/) and not in_test()
      and not inside TypeDecl(/(?i)md5|sha1/) and not is_given("hash.not-for-security")
tests:
  fires:
    - python: |
        from hashlib import md5
        def store(user, password):
            user.digest = md5(password.encode()).hexdigest()
    - go: |
        package main
        import "crypto/sha1"
        func store(pwd []byte) {
          h := sha1.New() // ocr-expect
          h.Write(pwd)
        }
    - java: |
        import java.security.MessageDigest;
        class A {
          static final String KIND = "MD5";
          byte[] hashPassword(byte[] text) { return MessageDigest.getInstance(KIND).digest(text); }
        }
    - typescript: |
        import { createHash as hash } from 'node:crypto';
        const stored = hash('sha1').update(form.password).digest('hex');
    - rust: |
        fn f(password: &str) { let stored = md5::compute(password); }
  silent:
    - python: |
        import hashlib
        def limit_password_attempts(email): return hashlib.sha1(email).hexdigest()
    - python: |
        import hashlib
        def is_pwned(password): return lookup(hashlib.sha1(password).hexdigest())
    - go: |
        package main
        import "crypto/md5"
        func login(password string, avatar []byte) { tag := md5.Sum(avatar); use(tag) }
    - java: |
        import java.security.MessageDigest;
        class A { Object hashPassword() { return MessageDigest.getInstance("SHA-512"); } }
    - javascript: const etag = require('crypto').createHash('md5').update(body).digest('hex');
    - rust: |
        fn f(body: &str) { let key = md5::compute(body); }
