id: security/option-injection
title: Command-line option injection
severity: medium
category: security
cwe: [CWE-88]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: "`{source}` is an argument of `{sink}`, and is parsed as an option if it starts with `-`"
suggestion: Put `--` before the argument, or reject a value that starts with `-`.
description: |
  Even without a shell, an injected option such as git's `--upload-pack` or ssh's `-oProxyCommand`
  can run other programs. The rule covers the programs known to have such options. It does not
  report an argument after `--`, the value of an option, or a value with a fixed prefix.
zh:
  title: 选项注入：请求数据可能成为程序的选项
  message: "`{source}` 是 `{sink}` 的参数，以 `-` 开头时会被当作选项"
  suggestion: 在该参数之前加上 `--`，或拒绝以 `-` 开头的值。
  description: |
    即使不经过 shell，git 的 `--upload-pack`、ssh 的 `-oProxyCommand` 等选项也能运行其他程序。
    本规则能识别带有此类选项的程序。该值位于 `--` 之后、是某个选项的值，或前面有固定文本时，不报告。
match:
  taint:
    sources:
      - Concept("remote-input") where not is Concept("request.path")
    sinks:
      - Concept("process.argument" | "shell.command") where not is Collection and may_be_option()
      - VariableRef | Member | Index | FunctionCall | Template where file_names_a_program() and parent (Collection | FunctionCall) and may_be_option()
    options: [start-only]
tests:
  fires:
    - python: |
        import subprocess
        from flask import request
        def f(): subprocess.run(["git", "clone", request.args["url"]], timeout=60)
    - go: |
        package main
        import ("net/http"; "os/exec")
        func f(r *http.Request) { exec.Command("git", "diff", r.FormValue("ref")).Run() }
    - javascript: |
        const { execFile } = require('child_process');
        exports.get = (req, res) => execFile('ssh', [req.query.host, 'uptime']);
    - go: |
        package main
        import "net/http"
        func runGit(arguments ...string) {}
        func f(r *http.Request) { runGit("fetch", r.FormValue("remote")) }
  silent:
    - javascript: |
        exports.get = (req, res) => emit('fetch', req.query.name);
    - python: |
        import subprocess
        from flask import request
        def f(): subprocess.run(["git", "clone", "--", request.args["url"]], timeout=60)
    - go: |
        package main
        import ("net/http"; "os/exec"; "strings")
        func f(r *http.Request) {
          if ref := r.FormValue("ref"); !strings.HasPrefix(ref, "-") { exec.Command("git", "diff", ref).Run() }
        }
    - javascript: |
        const { execFile } = require('child_process');
        exports.get = (req, res) => execFile('git', ['commit', '-m', req.query.text, `notes/${req.query.name}`]);
    - python: |
        def preview(request):
            for label, value in (("find", request.GET["find"]), ("replace", request.GET["replace"])):
                check_length(label, value)
