id: security/xpath-injection
title: XPath injection
severity: high
category: security
cwe: [CWE-643]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: "`{source}` becomes part of the query that `{sink}` evaluates"
suggestion: Pass the value as an XPath variable.
description: |
  With a quote in the value, an attacker can make the query select any part of the document.
zh:
  title: XPath 注入：请求数据被拼入查询
  message: "`{source}` 被拼入 `{sink}` 执行的查询"
  suggestion: 用 XPath 变量传入该值。
  description: |
    请求方只需一个引号，就能选取文档的任意部分。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks: ['Concept("xpath.query")']
    sanitizers: ['Concept("xpath.escaped")']
    metacharacters: ["'"]
tests:
  fires:
    - java: |
        import javax.xml.xpath.*;
        class A { void f(javax.servlet.ServletRequest r) throws Exception { XPathFactory.newInstance().newXPath().compile("//a[@id='" + r.getParameter("id") + "']"); } }
    - python: |
        def f(request, tree): return tree.xpath("//a[@id='%s']" % request.GET["id"])
    - javascript: |
        const xpath = require('xpath');
        exports.get = (req, res) => xpath.select(`//a[@id='${req.query.id}']`, page);
  silent:
    - python: |
        def f(request, tree): return tree.xpath("//a[@id=$id]", id=request.GET["id"])
    - python: |
        def f(request, tree): return tree.xpath("//a[%d]" % request.GET["n"])
    - python: |
        def f(request, tree):
            key = request.GET["id"]
            if "'" in key:
                return None
            return tree.xpath(f"//a[@id='{key}']")
