id: security/missing-content-security-policy
title: Pages are served with no Content-Security-Policy
severity: low
category: security
cwe: [CWE-693]
profile: audit
asvs: [V3.4]
precision: low
owner: ocr
message: "this server sends its pages with no Content-Security-Policy"
suggestion: Set the header for every page, starting from `default-src 'self'`.
description: |
  Without a policy, a browser runs any script that finds its way into a page. The rule reports a
  policy that is switched off, and the server of a project that renders HTML and never mentions one.
  It leaves alone samples and projects with no pages. It cannot see a proxy that is set up elsewhere,
  or tell which of a project's servers sends the pages.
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
