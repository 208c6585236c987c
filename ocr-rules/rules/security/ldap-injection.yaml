id: security/ldap-injection
title: LDAP injection
severity: high
category: security
cwe: [CWE-90]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: "`{source}` becomes part of the filter that `{sink}` searches with"
suggestion: Escape the value for use in an LDAP filter, or pass it as a filter argument.
description: |
  With `*` or parentheses in the value, an attacker can make the filter match other people's
  entries.
zh:
  title: LDAP 注入：请求数据被拼入过滤器
  message: "`{source}` 被拼入 `{sink}` 搜索时使用的过滤器"
  suggestion: 按过滤器的语法转义该值，或把它作为过滤器参数传入。
  description: |
    请求方可以利用 `*` 或括号匹配到他人的条目。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - Concept("ldap.filter")
      - |
        FunctionCall(callee: /\.search$/, arguments: [..., (_ as sink where text_matches(/^\([&|]?\(?\w+=/)), ...]) where is_external()
    sanitizers: ['Concept("ldap.escaped")']
    metacharacters: [")"]
tests:
  fires:
    - java: |
        class A { void f(javax.naming.directory.DirContext d, javax.servlet.ServletRequest r) throws Exception { d.search("ou=a", "(uid=" + r.getParameter("u") + ")", null); } }
    - python: |
        def f(request, directory): directory.search("ou=a", f"(uid={request.GET['u']})")
    - go: |
        package main
        import ("net/http"; "github.com/go-ldap/ldap/v3")
        func f(r *http.Request) { ldap.NewSearchRequest("ou=a", 0, 0, 0, 0, false, "(uid="+r.FormValue("u")+")", nil, nil) }
  silent:
    - java: |
        class A { void f(javax.naming.directory.DirContext d, javax.servlet.ServletRequest r) throws Exception { d.search("ou=a", "(uid={0})", new Object[] {r.getParameter("u")}, null); } }
    - python: |
        from ldap.filter import escape_filter_chars
        def f(request, directory): directory.search("ou=a", f"(uid={escape_filter_chars(request.GET['u'])})")
    - python: |
        def f(request, index): index.search("books", request.GET["q"])
