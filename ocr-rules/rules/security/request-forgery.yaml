id: security/request-forgery
title: Server-side request forgery (SSRF)
severity: medium
category: security
cwe: [CWE-918]
asvs: [V1.3]
heuristic: true
precision: low
audit_beyond: 4
owner: ocr
message: "`{source}` decides which host `{sink}` calls"
suggestion: Keep the host fixed, or check it against a list of allowed hosts.
question: Can someone who is no administrator choose the host, with no check of it?
description: |
  An attacker who controls the host can reach internal services that only the server can access. The
  rule does not report a value that only goes into the path or the query string, or one whose host
  or prefix is validated. It also accepts a value for which a check with a name like
  `isPrivateAddress` or `is_blocked_host` returned false, or that passed the project's own check for
  private addresses.
zh:
  title: SSRF：请求数据决定了服务器访问哪台主机
  message: "`{source}` 决定了 `{sink}` 访问哪台主机"
  suggestion: 固定主机，或用主机白名单校验。
  description: |
    请求方可以访问本来只有服务器才能访问的服务。以下情况不报告：该值只进入路径或查询串；
    其主机或前缀已经过校验；名称类似 `isPrivateAddress` 或 `is_blocked_host` 的判断已返回否；
    或已经过项目自己针对内网地址的检查。
match:
  taint:
    sources: ['Concept("remote-input") where not is Concept("request.path" | "request.host")']
    sinks: ['Concept("http.url")', 'FunctionCall(arguments: [Concept("curl.url"), _ as sink])']
    guards:
      - Concept("url.check")
      - &checks-address |
        FunctionCall where name_matches(/(^|_)(valid(ate)?|check|ensure|assert|verify|safe|allowed|public|private|blocked|internal)(_|$)/)
          and looks_for_private_addresses()
    refusals:
      - |
        FunctionCall where name_matches(/^is_(.*_)?(private|internal|loopback|site_local|blocked)(_|$)/)
          and name_matches(/(^|_)(host|hostname|ip|url|addr|address|network)(_|$)|^is_(private|loopback)$/)
      - *checks-address
    sanitizers: ['Concept("url.escaped")', *checks-address]
    options: [fixed-host, checked-prefix]
tests:
  fires:
    - python: |
        import requests
        from fastapi import FastAPI
        app = FastAPI()
        @app.get("/preview")
        def f(host: str): return requests.get(f"https://{host}/icon.png")
    - go: |
        package main
        import "net/http"
        func f(r *http.Request) { http.Get("https://example.com" + r.FormValue("rest")) }
    - java: |
        class A { void f(javax.servlet.ServletRequest r) throws Exception { new java.net.URL(r.getParameter("u")).openStream(); } }
    - javascript: |
        exports.get = (req, res) => fetch(req.body.url);
    - javascript: |
        exports.get = (req, res) => { if (isInternalHost(req.body.url)) return fetch(req.body.url); };
    - javascript: |
        exports.get = (req, res) => { if (!isBlockedUser(req.body)) return fetch(req.body.url); };
    - rust: |
        use juniper::graphql_object;
        struct Query;
        #[graphql_object]
        impl Query {
            async fn page(address: String) -> String { reqwest::get(&address).await.unwrap().text().await.unwrap() }
        }
  silent:
    - javascript: |
        const LOCAL = [/^127\./, /^192\.168\./];
        function validateUrl(text) { const url = new URL(text); if (LOCAL.some((it) => it.test(url.hostname))) throw new Error('no'); return url.href; }
        exports.get = (req, res) => fetch(validateUrl(req.body.url));
    - go: |
        package main
        import ("errors"; "net"; "net/http")
        func validateHost(host string) error {
          addresses, _ := net.LookupIP(host)
          for _, it := range addresses { if it.IsPrivate() { return errors.New("private") } }
          return nil
        }
        func f(r *http.Request) {
          host := r.FormValue("host")
          if err := validateHost(host); err != nil { return }
          http.Get("http://" + host)
        }
    - javascript: |
        function isHostBlocked(name) { return name.endsWith('.internal'); }
        function allowed(name) { const host = name.trim(); if (isHostBlocked(host)) throw new Error('no'); return host; }
        exports.get = (req, res) => fetch(`https://${allowed(req.body.host)}/`);
    - python: |
        import requests
        def f(request):
            url = request.GET["url"]
            if is_private_url(url): raise ValueError()
            return requests.get(url)
    - go: |
        package main
        import ("net"; "net/http")
        func f(r *http.Request) {
          host := r.FormValue("host")
          if net.ParseIP(host).IsPrivate() { return }
          http.Get("http://" + host)
        }
    - python: |
        import requests
        from flask import request
        def f(base):
            url = base + "/users/"
            url += request.args["id"]
            return requests.get(url)
    - go: |
        package main
        import ("fmt"; "net/http")
        func f(r *http.Request) { http.Get(fmt.Sprintf("https://example.com/u/%s", r.FormValue("id"))) }
    - javascript: |
        const HOSTS = new Set(['example.com']);
        exports.get = (req, res) => HOSTS.has(new URL(req.body.url).hostname) && fetch(req.body.url);
    - rust: |
        use juniper::graphql_object;
        struct Context { endpoint: String }
        struct Query;
        #[graphql_object(context = Context)]
        impl Query {
            async fn models(ctx: &Context) -> String { reqwest::get(&ctx.endpoint).await.unwrap().text().await.unwrap() }
        }
