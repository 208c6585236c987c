id: security/library-prototype-pollution
title: Prototype pollution through a library's API
languages: [javascript]
severity: medium
category: security
cwe: [CWE-1321]
asvs: [V15.3]
precision: low
heuristic: true
yields_to: [security/prototype-pollution]
owner: ocr
message: "`{source}` chooses a key in a nested write, and the key `__proto__` would modify every object"
suggestion: Reject the keys `__proto__`, `constructor` and `prototype`, or use a `Map`.
description: |
  Applications that use this package may pass it untrusted keys, and the key `__proto__` lets a
  write modify every object. In a published package, the rule checks public functions that make a
  nested write such as `object[a][b] = value`, and any function that follows a path of keys or
  merges recursively. It has the same exceptions as `security/prototype-pollution`.
zh:
  title: 软件包的调用方传入的键可能污染所有对象的原型
  message: "`{source}` 决定了写入时经过的键，而 `__proto__` 会影响所有对象"
  suggestion: 拒绝 `__proto__`、`constructor` 和 `prototype` 这几个键，或改用 `Map`。
  description: |
    安装此包的人会把自己用户的数据传给它，而键 `__proto__` 能让一次写入影响所有对象。本规则检查经由某个键向下写入的公开函数，
    以及任何沿着键逐层访问或递归合并的函数。不报告的情形与 `security/prototype-pollution` 相同。
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where in_published_package() and file_writes_through_keys()
          and (parent (Function where has (Index where is_walked_through()))
            or parent (Function where has (Index where is_written_through())) and is_public_parameter())
    sinks:
      - Concept("object.path")
      - |
        Index(elements: _ as sink) where is_written_through()
          and not minds_prototype()
          and not inside (Function where has FunctionCall(callee: "Object.create", arguments: [null]))
    options: [nearby-only]
tests:
  fires:
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        exports.set = (settings, group, key, value) => { settings[group][key] = value; };
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        function merge(target, source) {
          for (const key in source) { if (target[key]) merge(target[key], source[key]); else target[key] = source[key]; }
        }
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        function put(node, path) { for (const key of path.split('.')) { node[key] = node[key] || {}; node = node[key]; } }
  silent:
    - package.json: '{ "name": "p", "private": true }'
      index.js: |
        exports.set = (settings, group, key, value) => { settings[group][key] = value; };
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const REFUSED = ['__proto__', 'constructor'];
        exports.set = (settings, group, key) => { if (!REFUSED.includes(group)) settings[group][key] = 1; };
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        function fill(grid, row, column) { grid[row][column] = 0; }
