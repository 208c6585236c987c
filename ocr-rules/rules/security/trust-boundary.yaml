id: security/trust-boundary
title: Unvalidated request data stored in the session
severity: low
category: security
cwe: [CWE-501]
profile: audit
asvs: [V2.2]
precision: unmeasured
owner: ocr
message: "`{source}` is stored in the session, where later code will trust it"
suggestion: Validate the value before storing it, and use only fixed session keys.
description: |
  Code that reads the session trusts its contents and rarely validates them again. Escaping does not
  make a value trustworthy.
zh:
  title: 请求数据未经校验就存入会话
  message: "`{source}` 被存入会话，后续代码会信任它"
  suggestion: 先校验再存入，并保持会话的键固定不变。
  description: |
    读取会话的代码很少会再次校验。转义并不能让一个值变得可信。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - Concept("session.entry")
      - 'Assign(target: Index(object: Concept("session.store")) | Member(object: Concept("session.store")), value: _ as sink)'
      - 'Assign(target: Index(object: Concept("session.store"), elements: [_ as sink]))'
    options: [whole-objects]
tests:
  fires:
    - python: "def f(request): request.session['role'] = request.POST['role']"
    - java: "class A { void f(javax.servlet.http.HttpServletRequest r) { r.getSession().setAttribute(r.getParameter(\"k\"), 1); } }"
    - javascript: "exports.f = (req, res) => { req.session.role = req.body.role; };"
  silent:
    - python: "def f(request): request.session['page'] = int(request.GET['page'])"
    - python: "def f(request): request.session['user'] = request.user.id"
    - javascript: "exports.f = (req, res) => { if (req.body.theme === 'dark') req.session.theme = req.body.theme; };"
