id: security/cross-site-scripting
title: Cross-site scripting (XSS)
severity: high
category: security
cwe: [CWE-79]
asvs: [V1.2, V3.2]
heuristic: true
precision: low
owner: ocr
message: "`{source}` is written into HTML without escaping"
suggestion: Render the value through an auto-escaping template, or HTML-escape it.
description: |
  Unescaped request data in a page lets a crafted link run a script in the victim's session. The
  rule also follows a value into a template that disables escaping for it. It does not report JSON,
  plain text, templates that escape, or a response that shows no sign of being HTML.
zh:
  title: XSS：请求数据未经转义就写入页面
  message: "`{source}` 未经转义就写入 HTML"
  suggestion: 用会自动转义的模板渲染，或对它做 HTML 转义。
  description: |
    这样一来，一个链接就能在受害者的会话中执行脚本。如果模板对某个值关闭了转义，
    本规则会追踪到模板内部。不报告 JSON、纯文本、会转义的模板，以及没有迹象表明是 HTML 的响应。
match:
  taint:
    # A link cannot make the victim's browser send another host.
    sources: ['Concept("remote-input" | "browser-input") where not is Concept("request.host")']
    sinks:
      - Concept("html.content") where not inside Member("unescape" | "striptags")
      - |
        Concept("html.if-text") where is Collection(form: "tuple", elements: [_ as sink, NumberLiteral]) and sink.is_assembled()
      - 'Arg("dangerouslySetInnerHTML", value: Collection(elements: Pair(value: _ as sink)))'
      - |
        Concept("html.if-text") | (Concept("writer.text") where file_has("response.writer") and not parent (FunctionCall where receiver_is("writer.file")))
        where (is Concept("writer.text") or is_assembled()
            or from (_ where not is Collection and has (Concept("remote-input") where not source_matches(/body|json|headers|cookies/))))
          and not is Collection
          and not inside (Function where has (Concept("response.type") where source_matches(/_(JSON|PLAIN|XML|STREAM)/)))
          and not inside (Function where has (Concept("response.type" | "response.header") where value_matches(/^(text$|json$|text\/(plain|csv|event|calendar|vtt)|(application|audio|video)\/)/)))
      - |
        Concept("response.body") | (Concept("stream.text") where parent FunctionCall(arguments: [(_ where has_type("ResponseWriter")), ...]))
        where (text_matches(/<[a-zA-Z!\/]/) or parent (FunctionCall where has StringLiteral(/^\s*<[a-zA-Z!]/))
            or function_has_text(/^text\/html/))
          and not inside Function(annotations: Annotation(arguments: Arg("produces") where not source_matches(/(?i)html/)))
          and not function_has_text(/^(text\/(plain|csv|xml)|application\/)/)
      - |
        Pair(value: _ as sink) | Arg(value: _ as sink) | Assign(target: Index, value: _ as sink)
        where file_has("template.data") and sink.is_pasted_into_page()
      - 'Concept("template.data") where is FunctionCall(arguments: [StringLiteral, _ as sink]) and sink.is_pasted_into_page()'
    sanitizers:
      - Concept("html.escaped" | "url.escaped")
      - 'FunctionCall(callee: /(?i)(^|\.)saniti[sz]e(_?html)?$/) where is_external()'
      - 'FunctionCall(function: Member("Replace", object: (_ where from FunctionCall(callee: "NewReplacer", arguments: "<"))))'
    metacharacters: ["<"]
tests:
  fires:
    - python: |
        from flask import Flask
        app = Flask(__name__)
        @app.route("/hello/<name>")
        def f(name): return f"<h1>{name}</h1>"
    - java: |
        import javax.servlet.http.*;
        class A { void f(HttpServletRequest in, HttpServletResponse out) throws Exception { out.getWriter().println(in.getParameter("q")); } }
    - go: |
        package main
        import ("fmt"; "net/http")
        func f(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "<p>%s</p>", r.FormValue("q")) }
    - rust: |
        use axum::{extract::Path, response::Html};
        async fn f(Path(name): Path<String>) -> Html<String> { Html(format!("<p>{name}</p>")) }
    - rust: |
        async fn f(axum::extract::Path(name): axum::extract::Path<String>) -> maud::Markup { maud::PreEscaped(name) }
    - javascript: |
        exports.get = (req, res) => res.send('Hello ' + req.query.name);
    - page.jsx: |
        export const Page = () => <p dangerouslySetInnerHTML={{ __html: location.hash }} />;
    - javascript: |
        exports.show = (req, res) => { const name = req.query.name; if (req.body.names.some((it) => it === name)) res.send(`<p>${name}</p>`); };
    - javascript: |
        const TEAMS = loadTeams();
        exports.show = (req, res) => { const name = req.query.name; if (!TEAMS.some((it) => it.name === name)) res.send(`<p>${name}</p>`); };
  silent:
    - rust: |
        use axum::{extract::Path, response::Html};
        async fn is_known(owner: &str, name: &str) -> anyhow::Result<bool> {
            let all = teams::load().await?;
            let Some(owned) = all.get(owner) else { return Ok(false) };
            let found = owned.iter().find(|it| it.name == name);
            let Some(found) = found else { return Ok(false) };
            Ok(true)
        }
        async fn show(Path((owner, name)): Path<(String, String)>) -> anyhow::Result<Html<String>> {
            if !is_known(&owner, &name).await? { anyhow::bail!("unknown"); }
            Ok(Html(format!("<p>{owner}/{name}</p>")))
        }
    - javascript: |
        const TEAMS = loadTeams();
        exports.show = (req, res) => { const name = req.query.name; if (TEAMS.some((it) => it.name === name)) res.send(`<p>${name}</p>`); };
    - python: |
        from flask import Flask, request
        from markupsafe import escape
        app = Flask(__name__)
        @app.route("/a/<int:count>")
        def f(count): return f"<h1>{count} {escape(request.args['q'])}</h1>"
        @app.route("/b")
        def g(): return {"q": request.args["q"]}
    - java: |
        import javax.servlet.http.*;
        class A {
          void f(HttpServletRequest in, HttpServletResponse out) throws Exception {
            out.setContentType("text/plain");
            out.getWriter().println(in.getParameter("q"));
          }
        }
    - javascript: |
        exports.get = (req, res) => res.send({ name: req.query.name });
    - rust: |
        use axum::{extract::Path, response::Html};
        async fn f(Path(name): Path<String>) -> Html<String> { Html(maud::html! { p { (name) } }.into_string()) }
    - python: |
        from django.http import HttpResponse
        def playlist(request): return HttpResponse("#EXTM3U " + request.GET["name"], content_type="audio/x-mpegurl")
