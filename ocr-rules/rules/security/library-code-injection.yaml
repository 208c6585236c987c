id: security/library-code-injection
title: Code injection through a library's public API
severity: medium
category: security
cwe: [CWE-94]
asvs: [V1.2]
precision: unmeasured
heuristic: true
yields_to: [security/code-injection]
owner: ocr
message: "`{source}` is inserted into the code that `{sink}` runs, and callers are not warned"
suggestion: Pass the value separately from the code, or quote it. If it is meant to be run, say so in its name or documentation.
description: |
  Applications that use this package may pass it untrusted input, which then runs as code. The rule
  checks the public functions of a published package, and follows their parameters to code evaluated
  in the same file. It does not report a parameter if its name, or the function's name or
  documentation, says that the text will be run.
zh:
  title: 软件包把调用方传入的文本拼入代码
  message: "`{source}` 被拼入 `{sink}` 执行的代码，而调用方并不知情"
  suggestion: 把该值与代码文本分开传入，或加引号转义。如果本意就是执行它，请在名称或文档中说明。
  description: |
    安装此包的人会把自己用户的数据传给它，这些数据随后会被当作代码执行。本规则检查供他人安装的包中的公开函数，
    以及同一文件中执行的代码。如果参数名、函数名或函数文档已表明会执行这段文本，则不报告。
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where in_published_package() and (file_has("code.text")) and is_public_parameter()
          and not is_announced(/(^|_)(code|eval|evaluate|exec|execute|script|source|expr|expression|template|compile|raw|unsafe|trusted|escaped)(_|$)/)
    sinks:
      - Concept("code.text")
    options: [assembled-only, nearby-only]
tests:
  fires:
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        exports.parse = (text) => eval('(' + text + ')');
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        exports.getter = (path) => new Function('it', 'return it.' + path);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const vm = require('vm');
        exports.read = (text) => vm.runInNewContext(`value = ${text}`);
  silent:
    - package.json: '{ "name": "p", "main": "index.js", "private": true }'
      index.js: |
        exports.parse = (text) => eval('(' + text + ')');
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        exports.evaluate = (text) => eval('(' + text + ')');
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        exports.item = (at) => new Function('it', 'return it[' + Number(at) + ']');
