id: security/library-code-injection
title: A package pastes its caller's text into code
severity: medium
category: security
cwe: [CWE-94]
asvs: [V1.2]
precision: low
heuristic: true
yields_to: [security/code-injection]
owner: ocr
message: "`{source}` is pasted into the code that `{sink}` runs, and callers are not told so"
suggestion: Pass the value apart from the text, or quote it. If it is meant to be run, say so in its name or documentation.
description: |
  Those who install the package will pass it their users' data. The rule looks at public functions in
  a package that others install, and at code in the same file. It is silent where the
  parameter's name, or the function's name or documentation, promises to run the text.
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
