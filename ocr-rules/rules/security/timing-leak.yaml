id: security/timing-leak
title: Secret comparison is open to a timing attack
severity: low
category: security
cwe: [CWE-208]
asvs: [V11.2]
precision: low
heuristic: true
owner: ocr
message: "`{source}` is compared with a secret in a way that stops at the first difference"
suggestion: Use a constant-time comparison, such as `hmac.compare_digest`, `crypto.timingSafeEqual`, `subtle.ConstantTimeCompare` or `MessageDigest.isEqual`.
description: |
  The time that the comparison takes tells an attacker how much of a guess is correct. The rule
  reports request data that is compared with a signature, or with a value that is named like a
  secret and does not come from the request. In a file that computes signatures, every parameter
  counts as request data. So does a password or key passed to a function that verifies it.
zh:
  title: 比较密钥的耗时取决于密钥的内容
  message: "`{source}` 与密钥的比较会在第一处不同的位置停止"
  suggestion: 使用恒定时间比较，如 `hmac.compare_digest`、`crypto.timingSafeEqual`、`subtle.ConstantTimeCompare` 或 `MessageDigest.isEqual`。
  description: |
    比较的耗时会泄露攻击者猜对了多少。请求数据与签名比较，或与名称像密钥且并非来自请求的值比较时，
    本规则会报告。在计算签名的文件中，任何参数都视为请求数据。传给校验函数的密码或密钥也是如此。
match:
  taint:
    sources:
      - Concept("remote-input")
      - 'Param(pattern: Bind) where file_has("secret.digest") and parent (Function where has (Binary("==" | "!=" | "===" | "!==") | Member("equals" | "Equal")))'
      - 'Param(pattern: (Bind where name_matches(/(^|_)(password|signature|api_key)$/))) where parent (Function where name_matches(/^(check|verify|validate|auth|login|is_valid)/))'
    sinks:
      - |
        Binary("==" | "!=" | "===" | "!==", left: (_ as sink where is_compared_with_secret()))
          | Binary("==" | "!=" | "===" | "!==", right: (_ as sink where is_compared_with_secret()))
          | FunctionCall(callee: "equals" | "bytes.Equal", arguments: (_ as sink where is_compared_with_secret()))
          | FunctionCall(function: Member("equals", object: (_ as sink where is_compared_with_secret())))
    options: [nearby-only]
tests:
  fires:
    - python: |
        import hashlib, hmac
        from flask import request
        def f(key): return hmac.new(key, b"ping", hashlib.sha256).hexdigest() == request.headers["X-Signature"]
    - javascript: |
        exports.get = (req, res) => { if (req.headers.authorization !== process.env.API_TOKEN) res.sendStatus(401); };
    - go: |
        package main
        import "net/http"
        type Server struct{ adminPassword string }
        func (s Server) f(r *http.Request) bool { return s.adminPassword == r.FormValue("p") }
  silent:
    - javascript: |
        exports.post = (request, reply) => { const { password, password2 } = request.body; return password !== password2; };
    - python: |
        import hashlib, hmac
        from flask import request
        def f(key): return hmac.compare_digest(hmac.new(key, b"ping", hashlib.sha256).hexdigest(), request.headers["X-Signature"])
    - javascript: |
        exports.post = (req, res) => { if (req.body.again !== req.body.password) res.sendStatus(400); };
    - go: |
        package main
        import "net/http"
        func f(r *http.Request, nextPageToken string) bool { return nextPageToken == r.FormValue("p") }
