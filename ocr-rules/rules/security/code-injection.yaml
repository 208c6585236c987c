id: security/code-injection
title: Code or template injection
severity: critical
category: security
cwe: [CWE-94]
asvs: [V1.3]
precision: low
heuristic_beyond: 1
owner: ocr
message: "`{source}` becomes part of the code that `{sink}` evaluates"
suggestion: Keep the code or template constant, and pass the value to it as data.
description: |
  An attacker who controls this request data can run code on the server. Values that only fill in a
  constant template are safe.
zh:
  title: 代码注入：请求数据被当作代码或模板执行
  message: "`{source}` 被拼入 `{sink}` 执行的代码"
  suggestion: 保持代码或模板固定，把该值作为数据传入。
  description: |
    请求方可以在服务器上执行代码。只用来填充固定模板的值是安全的。
match:
  taint:
    sources: ['Concept("remote-input" | "browser-input")']
    sinks: ['Concept("code.text")']
    metacharacters: ["'"]
tests:
  fires:
    - python: |
        from flask import render_template_string, request
        def f(): return render_template_string("Hello " + request.args["name"])
    - javascript: |
        exports.run = (req, res) => new Function('row', `return ${req.body.formula}`);
    - java: |
        import org.springframework.expression.spel.standard.SpelExpressionParser;
        class A { void f(javax.servlet.http.HttpServletRequest r) { new SpelExpressionParser().parseExpression(r.getParameter("e")); } }
    - go: |
        package main
        import ("net/http"; "github.com/dop251/goja")
        func f(r *http.Request) { goja.New().RunString(r.FormValue("t")) }
  silent:
    - python: |
        from flask import render_template_string, request
        def f(): return render_template_string("Hello {{ name }}", name=request.args["name"])
    - python: |
        import ast
        from flask import request
        def f(): return ast.literal_eval(request.args["list"])
    - javascript: |
        exports.run = (req, res) => new Function('row', 'return row.a')(req.body);
