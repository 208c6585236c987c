id: security/library-prototype-pollution
title: A package lets its caller's key lead to the prototype of all objects
languages: [javascript]
severity: medium
category: security
cwe: [CWE-1321]
asvs: [V15.3]
precision: low
heuristic: true
yields_to: [security/prototype-pollution]
owner: ocr
message: "`{source}` chooses a key that is then written through, and `__proto__` leads to every object"
suggestion: Refuse the keys `__proto__`, `constructor` and `prototype`, or use a `Map`.
description: |
  Those who install the package will pass it their users' data. The rule looks at public functions that
  write through a key, and at any function that walks along keys or merges by calling itself. It is
  silent where `security/prototype-pollution` is.
zh:
  title: 软件包的调用方传入的键可能污染所有对象的原型
  message: "`{source}` 决定了写入时经过的键，而 `__proto__` 会影响所有对象"
  suggestion: 拒绝 `__proto__`、`constructor` 和 `prototype` 这几个键，或改用 `Map`。
  description: |
    安装此包的人会把自己用户的数据传给它。本规则检查经由某个键向下写入的公开函数，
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
