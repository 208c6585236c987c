id: security/insecure-cookie
title: A cookie is allowed over plain HTTP
severity: low
category: security
cwe: [CWE-614]
asvs: [V3.3]
precision: high
owner: ocr
message: this cookie is also sent over plain HTTP
suggestion: Mark it as secure, or take the flag from a setting that is on in production.
description: |
  Anyone on the network can read such a cookie. The rule fires only where the flag is switched off
  in so many words, since frameworks and proxies often set it by default.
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
