id: security/weak-hash
title: MD5 or SHA-1 is used
severity: low
category: security
cwe: [CWE-328]
profile: audit
asvs: [V11.4]
precision: medium
owner: ocr
message: "`{hash.value}` is a hash for which collisions can be made"
suggestion: Use SHA-256 or better wherever someone could gain from two inputs with one hash.
description: |
  Collisions for MD5 and SHA-1 are cheap, so they prove nothing about content that someone else
  chose. As a cache key or a checksum they do no harm, which is why this rule is for audits.
  Passwords are left to `security/weak-password-hash`.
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
