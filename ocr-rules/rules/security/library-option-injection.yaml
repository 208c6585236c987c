id: security/library-option-injection
title: Option injection through a library's API
severity: medium
category: security
cwe: [CWE-88]
asvs: [V1.2]
precision: unmeasured
heuristic: true
yields_to: [security/option-injection]
owner: ocr
message: "`{source}` becomes an argument of a program, and is parsed as an option if it starts with `-`"
suggestion: Put `--` before the argument, or reject a value that starts with `-`.
description: |
  Applications that use this package may pass it untrusted URLs or branch names, which the program
  can parse as options. The rule checks function parameters in a published package, with the same
  exceptions as `security/option-injection`. It also skips parameters whose names indicate options,
  or local files and directories.
zh:
  title: 软件包的调用方传入的文本可能成为程序的选项
  message: "`{source}` 会成为程序的参数，以 `-` 开头时会被当作选项"
  suggestion: 在该参数之前加上 `--`，或拒绝以 `-` 开头的值。
  description: |
    安装此包的人会把自己用户提供的地址和分支名传给它，程序可能把它们当作选项。本规则检查供他人安装的包中的函数参数，
    不报告的情形与 `security/option-injection` 相同。名称表明是选项、本地文件或目录的参数，
    也不报告。
match:
  taint:
    sources:
      - |
        Param(pattern: (Bind where not name_matches(/(^|_)(args?|argv|arguments|options?|opts|flags?|cmd|command|params?|dir|dst|dest|folder|path|file|files|ctx|self)(_|$)/)))
        where in_published_package() and file_names_a_program() and parent (Function where has (_ where parent (Collection | FunctionCall) and may_be_option()))
          and not in_test() and not path_matches(/(^|\/)(bin|scripts|examples|tools|docs)\//)
    sinks:
      - Concept("process.argument" | "shell.command") where not is Collection and may_be_option()
      - VariableRef | Member | Index | FunctionCall | Template where file_names_a_program() and parent (Collection | FunctionCall) and may_be_option()
    options: [start-only, nearby-only]
tests:
  fires:
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { spawn } = require('child_process');
        exports.clone = (url, folder) => spawn('git', ['clone', url, folder]);
    - package.json: '{ "name": "p", "main": "git.js" }'
      git.js: |
        exports.fetch = (remote, depth) => {
          const words = ['fetch'];
          if (depth) words.push('--depth');
          words.push(remote);
          return run(words);
        };
    - setup.cfg: "classifiers = Intended Audience :: Developers"
      vcs.py: |
        import subprocess
        def switch(branch): subprocess.check_call([PROGRAM, "checkout", branch])
  silent:
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { spawn } = require('child_process');
        exports.clone = (url, folder) => spawn('git', ['clone', '--', url, folder]);
    - package.json: '{ "name": "p", "main": "git.js" }'
      git.js: |
        exports.fetch = (remote) => {
          const words = ['fetch'];
          words.push('--');
          words.push(remote);
          return run(words);
        };
    - package.json: '{ "name": "p", "private": true }'
      index.js: |
        const { spawn } = require('child_process');
        exports.clone = (url) => spawn('git', ['clone', url]);
