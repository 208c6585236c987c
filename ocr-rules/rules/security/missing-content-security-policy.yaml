id: security/missing-content-security-policy
title: Missing Content-Security-Policy
severity: low
category: security
cwe: [CWE-693]
profile: audit
asvs: [V3.4]
precision: unmeasured
owner: ocr
message: "this server sends its pages with no Content-Security-Policy"
suggestion: Set the header for every page, starting from `default-src 'self'`.
description: |
  Without a Content-Security-Policy, the browser runs any script that is injected into a page. The
  rule reports a policy that is disabled, and the server of a project that renders HTML but never
  mentions a policy. It does not report sample code or projects with no pages. It cannot see a proxy
  that is configured elsewhere, or tell which of a project's servers serves the pages.
zh:
  title: 页面没有设置 Content-Security-Policy
  message: "此服务器返回的页面不带 Content-Security-Policy"
  suggestion: 为所有页面设置该响应头，可以从 `default-src 'self'` 开始。
  description: |
    没有该策略，浏览器会执行任何混入页面的脚本。策略被关闭时，本规则会报告；
    项目渲染 HTML 却从未提及该策略时，会报告它的服务器。不报告示例和没有页面的项目。
    本规则看不到在别处配置的代理，也无法分辨页面由项目中的哪个服务器返回。
match:
  pattern: |
    (Concept("csp.policy") where equals(false, null))
    | (Concept("web.server") where not in_test() and not path_matches(/(^|\/)(examples?|demos?|samples?)\//) and project_has("html.page")
      and not project_mentions(/(?i-u:content[-_]?security[-_]?policy)|helmet\(|Talisman\(|CSPMiddleware|SECURE_CSP/))
    where not in_test()
tests:
  fires:
    - python: |
        from flask import Flask, render_template
        app = Flask(__name__)  # ocr-expect
        def home(): return render_template("home.html")
    - javascript: "app.use(require('helmet')({ contentSecurityPolicy: false }));"
    - go: |
        package main
        import ("html/template"; "net/http")
        func main() { pages = template.New("home"); http.ListenAndServe(address, nil) }
    - java: |
        import org.springframework.boot.autoconfigure.SpringBootApplication;
        import org.springframework.ui.Model;
        @SpringBootApplication class Shop { String home(Model model) { return "home"; } }
    - rust: |
        fn home() -> Page { axum::response::Html("<p>") }
        async fn main() { axum::serve(listener, app).await; }
  silent:
    - app.py: |
        from flask import Flask, render_template
        app = Flask(__name__)
        def home(): return render_template("home.html")
      deploy/nginx.conf: add_header Content-Security-Policy "default-src 'self'";
    - javascript: |
        const express = require('express');
        express().use(helmet()).use(express.static('public'));
    - go: |
        package main
        import "net/http"
        func main() { http.ListenAndServe(address, api) }
    - java: |
        import org.springframework.boot.autoconfigure.SpringBootApplication;
        @SpringBootApplication class Api {}
    - rust: async fn main() { axum::serve(listener, api).await; }
