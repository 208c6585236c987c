id: security/insecure-cookie
title: Cookie without the Secure flag
severity: low
category: security
cwe: [CWE-614]
asvs: [V3.3]
precision: unmeasured
owner: ocr
message: this cookie is also sent over plain HTTP
suggestion: Set the Secure flag, or take it from a setting that is on in production.
description: |
  A cookie without the Secure flag is also sent over plain HTTP, where anyone on the network can
  read it. The rule reports only a flag that is explicitly turned off, since frameworks and proxies
  often set it by default.
zh:
  title: Cookie 允许通过明文 HTTP 传输
  message: "此 Cookie 也会通过明文 HTTP 发送"
  suggestion: 把它标记为 secure，或从配置中读取该标志，并在生产环境开启。
  description: |
    网络上的任何人都能读到这样的 Cookie。框架和代理往往会默认设置该标志，
    所以本规则只在它被显式关闭时报告。
match:
  pattern: Concept("cookie.secure") where equals(false) and not in_test()
fix:
  - { languages: [python], when: BooleanLiteral, with: "True" }
  - { when: BooleanLiteral, with: "true" }
tests:
  fires:
    - python: "def f(response): response.set_cookie('sid', 'x', secure=False)"
    - java: "class A { void f(javax.servlet.http.Cookie c) { c.setSecure(false); } }"
    - go: "package main\nimport \"net/http\"\nvar c = http.Cookie{Name: \"sid\", Secure: false}"
    - javascript: "exports.f = (req, res) => res.cookie('sid', 'x', { secure: false });"
  silent:
    - python: "def f(response): response.set_cookie('sid', 'x', secure=True)"
    - python: "def f(response, settings): response.set_cookie('sid', 'x', secure=settings.https)"
    - java: "class A { void f(javax.servlet.http.Cookie c) { c.setHttpOnly(false); } }"
