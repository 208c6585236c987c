id: security/command-injection
title: Command injection
severity: critical
category: security
cwe: [CWE-78]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: "`{source}` becomes part of the command that `{sink}` runs"
suggestion: Run the program directly, without a shell, and pass the value as a separate argument.
description: |
  An attacker who controls this request data can run programs on the server. The rule reports
  request data in a shell command or in the name of a program. It does not report a separate
  argument to a fixed program, or a value that is quoted or validated.
zh:
  title: 命令注入：请求数据决定了执行什么命令
  message: "`{source}` 被拼入 `{sink}` 执行的命令"
  suggestion: 不经过 shell，直接启动程序，把该值作为单独的参数传入。
  description: |
    请求方可以在服务器上运行程序。本规则检查 shell 脚本的内容和程序名。
    该值作为单独的参数传给固定的程序，或已加引号转义、已经过校验时，不报告。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - Concept("shell.command")
      - Concept("process.argument") where is_script()
      - |
        Concept("process.argument") where has (_ as sink where is_script())
      - |
        Concept("process.argument")
        where parent (FunctionCall where has (Concept("shell.enabled") where equals(true))) and has (_ as sink where not is_constant())
    sanitizers: ['Concept("shell.escaped")']
    options: [command-lines]
tests:
  fires:
    - python: |
        import subprocess
        from flask import request
        def f():
            line = ["bash", "-c"]
            line.append("ls " + request.args["dir"])
            subprocess.run(line)  # ocr-expect
    - go: |
        package main
        import ("net/http"; "os/exec")
        func f(r *http.Request) { exec.Command("sh", "-c", "ls "+r.URL.Query().Get("dir")).Run() }
    - java: |
        class A { void f(jakarta.servlet.http.HttpServletRequest r) throws Exception { Runtime.getRuntime().exec("ls " + r.getParameter("d")); } }
    - rust: |
        use axum::extract::Path;
        fn f(Path(dir): Path<String>) {
            let mut shell = std::process::Command::new("sh");
            shell.arg("-c");
            shell.arg(format!("ls {dir}"));
        }
    - javascript: |
        const { spawn } = require('child_process');
        exports.list = (req, res) => spawn('sh', ['-c', `ls ${req.query.dir}`]);
    - javascript: |
        const { spawn } = require('child_process');
        exports.list = (req, res) => spawn('ls', [req.query.dir], { shell: true });
  silent:
    - python: |
        import subprocess
        def f(request): subprocess.run(["grep", "-c", request.GET["word"], "log"])
    - rust: |
        use axum::extract::Path;
        fn f(Path(count): Path<String>) { std::process::Command::new("ping").arg("-c").arg(count); }
    - python: |
        import shlex, subprocess
        from flask import request
        def f():
            subprocess.run(["ls", request.args["dir"]])
            subprocess.run("ls " + shlex.quote(request.args["dir"]), shell=True)
    - go: |
        package main
        import ("net/http"; "os/exec")
        func f(r *http.Request) { exec.Command("sh", "-c", `ls "$1"`, "sh", r.FormValue("dir")).Run() }
    - javascript: |
        const { execFile } = require('child_process');
        exports.list = (req, res) => execFile('ls', [req.query.dir]);
