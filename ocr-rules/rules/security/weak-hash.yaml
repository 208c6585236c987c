id: security/weak-hash
title: Weak hash (MD5 or SHA-1)
severity: low
category: security
cwe: [CWE-328]
profile: audit
asvs: [V11.4]
precision: unmeasured
owner: ocr
message: "`{hash.value}` is a hash that is vulnerable to collisions"
suggestion: Use SHA-256 or stronger wherever an attacker could benefit from a collision.
description: |
  MD5 and SHA-1 collisions are cheap to produce, so these hashes cannot prove the integrity of
  content that someone else chose. They are harmless as a cache key or a checksum, which is why this
  rule is in the audit profile. Password hashing is covered by `security/weak-password-hash`.
zh:
  title: 使用了 MD5 或 SHA-1
  message: "哈希算法 `{hash.value}` 可以被构造碰撞"
  suggestion: 只要有人可能从哈希碰撞中获利，就应使用 SHA-256 或更强的算法。
  description: |
    构造 MD5 和 SHA-1 碰撞的成本很低，所以对于由他人选定的内容，它们证明不了什么。
    用作缓存键或校验和则没有危害，因此本规则只用于审计。
    密码的哈希由 `security/weak-password-hash` 检查。
match:
  pattern: |
    Concept("hash.weak") | (Concept("hash.algorithm") where value_matches(/(?i)^(md[245]|sha-?1?)$/)) as hash
    where not (concerns(/(^|_)(password|passwd|pwd|passphrase)s?(_|$)/)
        or inside Function(/(?i)(hash|digest|encode|crypt|verify|check|set)_?(password|passwd|pwd)|(password|passwd|pwd)_?(hash|digest)/))
      and not has Concept("hash.not-for-security") and not parent (_ where has Concept("hash.not-for-security"))
      and not in_test()
fix:
  - { languages: [java], when: StringLiteral, with: '"SHA-256"' }
  - { languages: [javascript, python], when: StringLiteral where source_matches(/^'/), with: "'sha256'" }
  - { languages: [javascript, python], when: StringLiteral, with: '"sha256"' }
  - languages: [python]
    when: 'FunctionCall(function: Member("md5" | "sha1", object: VariableRef("hashlib")) as algorithm)'
    replace: algorithm
    with: hashlib.sha256
tests:
  fires:
    - python: |
        import hashlib
        hashlib.new("md5")
    - go: |
        package main
        import "crypto/md5"
        var sum = md5.Sum(data)
    - java: class A { Object d = java.security.MessageDigest.getInstance("SHA-1"); }
    - javascript: require('crypto').createHash('md5');
    - rust: |
        use sha1::{Digest, Sha1};
        fn f() { Sha1::new(); }
    - python: "import hashlib\nhashlib.md5(data)"
      fixed: "import hashlib\nhashlib.sha256(data)"
  silent:
    - python: |
        import hashlib
        hashlib.md5(data, usedforsecurity=False)
    - go: |
        package main
        import md5 "crypto/sha256"
        var h = md5.New()
    - java: class A { Object d = java.security.MessageDigest.getInstance("SHA-256"); }
    - javascript: function md5() {} md5(data);
    - rust: fn f() { sha2::Sha256::new(); }
