id: security/path-traversal
title: Path traversal
severity: high
category: security
cwe: [CWE-22]
asvs: [V5.3]
heuristic: true
precision: low
audit_beyond: 4
owner: ocr
message: "`{source}` becomes part of the path that `{sink}` uses"
suggestion: Keep only the file name, or resolve the path and check that it stays inside the intended directory.
question: Can the path leave its folder, despite the checks in this code?
description: |
  With `../` in the value, an attacker can reach any file that the server can. The rule does not
  report a path after a check for `..`, after a call that keeps only the file name, or after a
  prefix check made once every `..` has been resolved.
zh:
  title: 路径穿越：请求数据决定了访问哪个文件
  message: "`{source}` 被拼入 `{sink}` 使用的路径"
  suggestion: 只保留文件名，或先解析路径，再确认它没有越出所在目录。
  description: |
    请求方可以利用 `../` 访问服务器能访问的任何文件。以下情况不报告：已检查过 `..`，
    已通过调用只保留文件名，或在解析完所有 `..` 之后校验了路径前缀。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - Concept("file.path")
      - Concept("file.path-or-content") where has_type("Path", "File")
      - Concept("file.path-unless-rooted") where not parent (FunctionCall where has_argument("root"))
    sanitizers:
      - Concept("file.name-only")
      - 'Concept("request.path") where inside (Function where has Concept("request.path-check"))'
      - 'FunctionCall(callee: /(?i)sanit\w*(file|path|name)/) where is_external()'
      - 'FunctionCall(function: Member("lstrip", object: FunctionCall(callee: "normpath")))'
      - 'FunctionCall(callee: "Clean", arguments: [Binary("+", left: "/")])'
      - 'FunctionCall(callee: "substring", arguments: [(_ where source_matches(/lastIndexOf/))])'
      # A function that gives a fixed character for some of those that it is given is an allow-list.
      - 'FunctionCall(callee: "strings.Map", arguments: [(Function where has Return(value: StringLiteral | NumberLiteral | Unary("-"))), _])'
    guards: ['Concept("file.path-check")']
    metacharacters: ["..", "/"]
    options: [resolved-prefix]
tests:
  fires:
    - python: |
        import os
        from flask import request
        def f(): return open(os.path.join("/srv", request.args["name"])).read()
    - java: |
        import java.nio.file.*;
        class A { byte[] f(jakarta.servlet.http.HttpServletRequest r) throws Exception { return Files.readAllBytes(Path.of("/srv").resolve(r.getParameter("n"))); } }
    - go: |
        package main
        import ("net/http"; "os"; "path/filepath")
        func f(r *http.Request) { os.ReadFile(filepath.Clean(filepath.Join("/srv", r.FormValue("n")))) }
    - rust: |
        use actix_web::web;
        async fn f(name: web::Path<String>) { tokio::fs::read(format!("/srv/{}", name.into_inner())).await; }
    - javascript: |
        exports.get = (req, res) => res.sendFile('/srv/' + req.params.name);
  silent:
    - python: |
        from django.db import models
        class Subtitle(models.Model): ...
        def f(request): return open(Subtitle.objects.filter(id=request.GET["id"]).first().file.path)
    - python: |
        from pathlib import Path
        from flask import abort, request
        ROOT = Path("/srv")
        def inside(name):
            path = (ROOT / name).resolve()
            if not path.is_relative_to(ROOT):
                abort(404)
            return path
        def f(): return inside(request.args["name"]).read_text()
    - go: |
        package main
        import ("errors"; "net/http"; "os"; "strings")
        func check(name string) error {
          if strings.Contains(name, "..") { return errors.New("no") }
          return nil
        }
        func f(r *http.Request) {
          name := r.FormValue("n")
          if err := check(name); err != nil { return }
          os.ReadFile("/srv/" + name)
        }
    - rust: |
        use actix_web::web;
        fn check(name: &str) -> Result<(), Bad> { if name.contains("..") { return Err(Bad); } Ok(()) }
        async fn f(name: web::Path<String>) -> Result<(), Bad> { check(&name)?; std::fs::read(format!("/srv/{name}")); Ok(()) }
    - javascript: |
        exports.get = (req, res) => res.sendFile(req.params.name, { root: '/srv' });
    - go: |
        package main
        import ("net/http"; "os"; "strings")
        func f(r *http.Request) {
          os.ReadFile("/srv/" + strings.Map(func(c rune) rune { if c >= 'a' && c <= 'z' { return c }; return '_' }, r.FormValue("n")))
        }
