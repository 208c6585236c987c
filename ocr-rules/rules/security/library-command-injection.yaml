id: security/library-command-injection
title: Command injection through a library's public API
severity: medium
category: security
cwe: [CWE-78]
asvs: [V1.2]
precision: unmeasured
heuristic: true
yields_to: [security/command-injection]
owner: ocr
message: "`{source}` is inserted into the command that `{sink}` runs, and callers are not warned"
suggestion: Pass the value separately from the command, or quote it. If it is meant to be run, say so in its name or documentation.
description: |
  Applications that use this package may pass it untrusted input, which then runs as part of a
  command. The rule checks the public functions of a published package, and follows their parameters
  to a command in the same file. It does not report a parameter if its name, or the function's name
  or documentation, says that the text will be run.
zh:
  title: 软件包把调用方传入的文本拼入命令
  message: "`{source}` 被拼入 `{sink}` 执行的命令，而调用方并不知情"
  suggestion: 把该值与命令文本分开传入，或加引号转义。如果本意就是执行它，请在名称或文档中说明。
  description: |
    安装此包的人会把自己用户的数据传给它，这些数据随后会作为命令的一部分执行。本规则检查供他人安装的包中的公开函数，
    以及同一文件中执行的命令。如果参数名、函数名或函数文档已表明会执行这段文本，则不报告。
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where in_published_package() and (file_has("shell.command") or file_has("process.argument")) and is_public_parameter()
          and not is_announced(/(^|_)(cmd|command|shell|exec|execute|spawn|script|raw|unsafe|trusted|escaped)(_|$)/)
    sinks:
      - Concept("shell.command")
      - Concept("process.argument") where is_script()
    sanitizers: ['Concept("shell.escaped")']
    options: [assembled-only, nearby-only, command-lines]
tests:
  fires:
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { exec, execFile } = require('child_process');
        exports.notify = (text) => exec('notify-send ' + text);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { exec, execFile } = require('child_process');
        module.exports = function (options) { exec(`ping ${options.host}`); };
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { exec, execFile } = require('child_process');
        function open(file) { exec('open ' + JSON.stringify(file)); }
        module.exports = { open };
  silent:
    - package.json: '{ "name": "p", "main": "index.js", "private": true }'
      index.js: |
        const { exec, execFile } = require('child_process');
        exports.notify = (text) => exec('notify-send ' + text);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { exec, execFile } = require('child_process');
        exports.sudo = (command) => exec('sudo ' + command);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const { exec, execFile } = require('child_process');
        exports.notify = (text) => execFile('notify-send', [text]);
