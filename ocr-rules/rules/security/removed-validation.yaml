id: security/removed-validation
title: Input validation or escaping removed
severity: medium
category: security
cwe: [CWE-20, CWE-116]
asvs: [V1.2, V2.2]
heuristic: true
precision: unmeasured
owner: ocr
yields_to:
  - security/code-injection
  - security/command-injection
  - security/cross-site-scripting
  - security/html-injection
  - security/ldap-injection
  - security/nosql-injection
  - security/open-redirect
  - security/path-traversal
  - security/regex-injection
  - security/request-forgery
  - security/sql-injection
  - security/xpath-injection
message: "{code.fault}"
suggestion: Restore the validation or escaping, unless other code now does the same.
description: |
  The change removes the validation or escaping of a value without replacing it, and the value is
  still used. The rule covers a handler that used to reject some forms of a request value, and a
  function that used to escape a value. It does not report the removal if the same names appear in
  other code that the change adds.
zh:
  title: 校验或转义被移除
  suggestion: 恢复这一步，除非已有其他代码做同样的事。
  description: |
    原先，处理函数会拒绝请求中某个值的某些形式，或某个函数会对值做转义。这次变更删除了这一步，
    没有任何替代，却仍在使用该值。如果变更新增的其他代码中出现了相同的名称，则不报告。
match:
  pattern: _ as code where lost_validation()
tests:
  fires:
    - old/views.py: |
        from flask import Flask, abort, request
        app = Flask(__name__)
        @app.post("/sort")
        def sort():
            column = request.args["column"]
            if column not in COLUMNS:
                abort(400)
            return store.sorted_by(column)
      views.py: |
        from flask import Flask, abort, request
        app = Flask(__name__)
        @app.post("/sort")
        def sort():
            column = request.args["column"]
            return store.sorted_by(column)  # ocr-expect
    - old/page.go: |
        package main
        import "html"
        func row(name string) string { return "<td>" + html.EscapeString(name) }
      page.go: |
        package main
        func row(name string) string { return "<td>" + name }
    - old/app.js: |
        const router = require('express').Router();
        router.post('/pay', (req, res) => {
          if (req.body.amount <= 0) return res.sendStatus(400);
          pay(req.body.amount);
        });
      app.js: |
        const router = require('express').Router();
        router.post('/pay', (req, res) => {
          pay(req.body.amount); // ocr-expect
        });
    - old/Page.java: |
        import org.springframework.web.util.HtmlUtils;
        class Page { String row(String name) { return "<td>" + HtmlUtils.htmlEscape(name); } }
      Page.java: |
        class Page { String row(String name) { return "<td>" + name; } }
    - old/page.rs: |
        fn escape(text: &str) -> String { text.replace('<', "&lt;") }
        fn row(name: &str) -> String { format!("<td>{}", escape(name)) }
      page.rs: |
        fn escape(text: &str) -> String { text.replace('<', "&lt;") }
        fn row(name: &str) -> String { format!("<td>{}", name) }
  silent:
    - old/views.py: |
        from flask import Flask, abort, request
        app = Flask(__name__)
        @app.post("/sort")
        def sort():
            column = request.args["column"]
            if column not in COLUMNS:
                abort(400)
            return store.sorted_by(column)
      views.py: |
        from flask import Flask, abort, request
        app = Flask(__name__)
        @app.post("/sort")
        def sort():
            column = known(request.args["column"])
            return store.sorted_by(column)
    - old/page.go: |
        package main
        import "html"
        func row(name string) string { return "<td>" + html.EscapeString(name) }
        func table(name string) string { return row(name) }
      page.go: |
        package main
        import "html"
        func row(name string) string { return "<td>" + name }
        func table(name string) string { return row(html.EscapeString(name)) }
    - old/app.js: |
        const router = require('express').Router();
        router.post('/pay', (req, res) => {
          if (req.body.tip < 0) return res.sendStatus(400);
          pay(req.body.amount, req.body.tip);
        });
      app.js: |
        const router = require('express').Router();
        router.post('/pay', (req, res) => {
          pay(req.body.amount);
        });
    - old/Page.java: |
        class Page { String row(String name) { return "<td>" + name.trim(); } }
      Page.java: |
        class Page { String row(String name) { return "<td>" + name; } }
    - old/page.rs: |
        fn row(name: &str) -> String { format!("<td>{}", shorten(name)) }
      page.rs: |
        fn row(name: &str) -> String { format!("<td>{}", name) }
