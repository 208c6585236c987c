id: security/old-tls-version
title: Deprecated TLS version is allowed
severity: medium
category: security
cwe: [CWE-327]
asvs: [V12.1]
precision: unmeasured
owner: ocr
message: "`{version}` allows a protocol older than TLS 1.2"
suggestion: Require TLS 1.2 or later, or leave the version to the library.
description: |
  SSL and TLS versions before 1.2 have known vulnerabilities, and RFC 8996 deprecates them. The rule
  does not report tests, or a branch that the user opts into.
zh:
  title: 允许使用已废弃的 TLS 版本
  message: "`{version}` 允许使用低于 TLS 1.2 的协议"
  suggestion: 要求 TLS 1.2 或更高版本，或交给库来选择版本。
  description: |
    SSL 和 1.2 之前的 TLS 存在已知漏洞，已被 RFC 8996 废弃。位于测试中，
    或位于需用户主动启用的分支中时，不报告。
match:
  pattern: |
    Concept("tls.version") as version
    where (is Concept("tls.old-version") or value_matches(/^(SSLv[23]|TLSv1|TLSv1\.[01])$/))
      and not in_test() and not is_conditional()
fix:
  - { when: StringLiteral where source_matches(/^"/), with: '"TLSv1.2"', languages: [java, javascript] }
  - { when: StringLiteral, with: "'TLSv1.2'", languages: [javascript] }
  - { when: 'Member(/^VersionTLS1[01]$/, object: _ as package)', with: $package.VersionTLS12, languages: [go] }
  - { when: 'Member(/^PROTOCOL_TLSv1/, object: _ as module)', with: $module.PROTOCOL_TLSv1_2, languages: [python] }
tests:
  fires:
    - python: |
        import ssl
        ssl.SSLContext(ssl.PROTOCOL_TLSv1)
    - go: |
        package main
        import "crypto/tls"
        var config = tls.Config{MinVersion: tls.VersionTLS10}
    - java: class A { Object c = javax.net.ssl.SSLContext.getInstance("TLSv1.1"); }
    - javascript: "require('tls').connect(443, host, { minVersion: 'TLSv1' });"
    - rust: fn f() { reqwest::Client::builder().min_tls_version(reqwest::tls::Version::TLS_1_0); }
  silent:
    - python: |
        import ssl
        names = {ssl.PROTOCOL_TLSv1: "1.0"}
    - go: |
        package main
        import "crypto/tls"
        var config = tls.Config{MinVersion: tls.VersionTLS12}
    - java: class A { Object c = javax.net.ssl.SSLContext.getInstance("TLSv1.3"); }
    - javascript: "require('tls').connect({ minVersion: 'TLSv1.2' });"
    - rust: fn f() { reqwest::Client::builder().min_tls_version(reqwest::tls::Version::TLS_1_2); }
