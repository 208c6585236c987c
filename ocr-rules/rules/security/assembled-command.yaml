id: security/assembled-command
title: Shell command built from a function parameter
severity: low
category: security
cwe: [CWE-78]
profile: audit
yields_to: [security/command-injection]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: the command that `{sink}` runs is built from `{source}`, whose origin is unknown
suggestion: Run the program directly, and pass the value as a separate argument.
description: |
  No request data is known to reach this command today, but a future caller that passes some would
  cause command injection.
zh:
  title: 用参数拼接 shell 命令
  message: "`{sink}` 执行的命令由来源不明的 `{source}` 拼接而成"
  suggestion: 直接启动程序，把该值作为单独的参数传入。
  description: |
    目前没有发现请求数据会流到这里，但以后的调用方一旦传入，就会造成命令注入。
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where (is Param(type: TypeRef(/(?i)^str(ing)?$/) | TypeRef(type_arguments: [TypeRef("str")])) or not has TypeRef) and parent Function(form: "plain" | "method")
    sinks:
      - Concept("shell.command")
      - Concept("process.argument") where is_script()
    sanitizers: ['Concept("shell.escaped")']
    options: [assembled-only, verbatim-only, nearby-only, command-lines]
tests:
  fires:
    - python: "import os\ndef f(name): os.system('ls ' + name)"
    - go: "package main\nimport \"os/exec\"\nfunc f(name string) { exec.Command(\"sh\", \"-c\", \"ls \"+name) }"
    - javascript: "function f(name) { require('child_process').exec(`ls ${name}`); }"
  silent:
    - python: "import subprocess\ndef f(name): subprocess.run(['ls', './' + name])"
    - python: "import os, shlex\ndef f(name): os.system('ls ' + shlex.quote(name))"
    - go: "package main\nimport \"os/exec\"\nfunc f(program string) { exec.Command(program) }"
