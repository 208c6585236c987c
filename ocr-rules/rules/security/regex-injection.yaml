id: security/regex-injection
title: Regular expression injection
severity: medium
category: security
cwe: [CWE-1333]
asvs: [V1.2]
precision: low
heuristic: true
owner: ocr
message: "`{source}` becomes part of the pattern that `{sink}` compiles"
suggestion: Escape the value, or use a plain string search.
description: |
  An attacker can send a pattern such as `(a+)+$`, which keeps a backtracking engine busy for
  minutes, or a lone `(`, which throws an exception. The rule does not report escaped text, or Go's
  and Rust's standard regex engines, which do not backtrack.
zh:
  title: 正则注入：请求数据被用作正则表达式
  message: "`{source}` 被拼入 `{sink}` 编译的正则表达式"
  suggestion: 转义这段文本，或改用普通的文本查找。
  description: |
    `(a+)+$` 这样的正则表达式能让回溯引擎运行数分钟，而单独一个 `(` 就会引发异常。
    不报告已转义的文本；Go 和 Rust 自带的引擎不回溯，也不报告。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks: ['Concept("regex.pattern")']
    sanitizers: ['Concept("regex.escaped")']
    metacharacters: ["+"]
tests:
  fires:
    - javascript: exports.get = (req, res) => res.json(new RegExp(req.query.q, 'i').test(process.title));
    - python: |
        import re
        from flask import request
        def f(text): return re.search("^" + request.args["q"], text)
    - java: 'class A { Object f(jakarta.servlet.http.HttpServletRequest r) { return java.util.regex.Pattern.compile(r.getParameter("q")); } }'
  silent:
    - javascript: exports.get = (req, res) => res.json(new RegExp(req.query.q.replace(/[.*+?()]/g, '\\$&')));
    - python: |
        import re
        from flask import request
        def f(text): return re.search("^" + re.escape(request.args["q"]), text)
    - go: |
        package main
        import ("net/http"; "regexp")
        func f(r *http.Request) { regexp.MustCompile(r.FormValue("q")) }
