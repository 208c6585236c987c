id: security/html-injection
title: HTML injection
severity: medium
category: security
cwe: [CWE-79]
asvs: [V1.2]
precision: medium
heuristic: true
yields_to: [security/cross-site-scripting, security/code-injection]
owner: ocr
message: "`{source}` is inserted into HTML without escaping"
suggestion: HTML-escape the value, or build the HTML with an auto-escaping template.
description: |
  Untrusted text that is inserted into HTML without escaping can add its own tags or attributes. The
  rule reports request data, or a file name from a directory listing, placed right after a tag or
  inside a quoted attribute. It does not know whether the HTML ends up in a page, an email or a
  file.
zh:
  title: 外部文本未经转义就拼入 HTML
  message: "`{source}` 未经转义就拼入 HTML"
  suggestion: 对它做 HTML 转义，或用会自动转义的模板生成文本。
  description: |
    不可信的文本未经转义就拼入 HTML，可以带入自己的标签或属性。
    该值紧跟在标签之后，或位于带引号的属性值中。它来自请求，或是目录中某个文件的名称。
    本规则不知道这段文本最终用于页面、邮件还是文件。
match:
  taint:
    sources:
      - Concept("remote-input" | "browser-input") where not is Concept("request.host")
      - Concept("file.listed-name") where not path_matches(/(?i)(^|\/)(scripts?\/|gulpfile|gruntfile|build\.rs)/)
    sinks:
      - |
        VariableRef | Member | Index | FunctionCall
        where text_before_matches(/(?i)<(a|b|p|i|h[1-6]|li|td|div|span|pre|code|body|title|strong|img|input|form|option|script|meta)((\s[^<>]*)?>[^<>]*|\s[^<>]*=["'][^<>"']*)$/)
    sanitizers:
      - Concept("html.escaped" | "url.escaped")
      - 'FunctionCall(callee: /(?i)(^|\.)saniti[sz]e(_?html)?$/) where is_external()'
      - 'FunctionCall(function: Member("Replace", object: (_ where from FunctionCall(callee: "NewReplacer", arguments: "<"))))'
    metacharacters: ["<"]
    options: [nearby-only]
tests:
  fires:
    - python: |
        import os
        def listing(folder): return "".join('<li><a href="%s">' % name for name in os.listdir(folder))
    - javascript: |
        exports.post = (req, res) => mailer.send({ html: `<p>Hello ${req.body.name}</p>` });
    - java: |
        class A { void f(javax.servlet.ServletRequest r, StringBuilder page) { page.append("<td>").append(r.getParameter("q")); } }
    - go: |
        package main
        import ("fmt"; "net/http")
        func f(r *http.Request) string { return fmt.Sprintf("<h1>%d: %s</h1>", 404, r.URL.Path) }
  silent:
    - python: |
        import html, os
        def listing(folder): return "".join("<li>%s" % html.escape(name) for name in os.listdir(folder))
    - javascript: |
        exports.post = (req, res) => mailer.send({ to: `Ada <${req.body.mail}>` });
    - go: |
        package main
        import ("fmt"; "net/http")
        func f(r *http.Request) string { return fmt.Sprintf("%s <b>%d</b>", r.URL.Path, 404) }
