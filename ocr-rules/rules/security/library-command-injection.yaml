id: security/library-command-injection
title: A package pastes its caller's text into a command
severity: medium
category: security
cwe: [CWE-78]
asvs: [V1.2]
precision: low
heuristic: true
yields_to: [security/command-injection]
owner: ocr
message: "`{source}` is pasted into the command that `{sink}` runs, and callers are not told so"
suggestion: Pass the value apart from the text, or quote it. If it is meant to be run, say so in its name or documentation.
description: |
  Those who install the package will pass it their users' data. The rule looks at public functions in
  a package that others install, and at a command in the same file. It is silent where the
  parameter's name, or the function's name or documentation, promises to run the text.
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
