id: security/prototype-pollution
title: Prototype pollution
languages: [javascript]
severity: high
category: security
cwe: [CWE-1321]
asvs: [V15.3]
precision: unmeasured
heuristic: true
owner: ocr
message: "`{source}` chooses a key in a nested write, and the key `__proto__` would modify every object"
suggestion: Reject the keys `__proto__`, `constructor` and `prototype`, or use a `Map`.
description: |
  If an attacker sets `a` to `__proto__`, then `object[a][b] = value` adds `b` to every object. The
  rule reports a key from a request in such a nested write, in code that follows a path of keys, or
  in a recursive merge. It does not report code with a nearby check for `__proto__`, or a function
  that creates objects without a prototype.
zh:
  title: 原型污染：外部传入的键可能触及所有对象的原型
  message: "`{source}` 决定了写入时经过的键，而 `__proto__` 会影响所有对象"
  suggestion: 拒绝 `__proto__`、`constructor` 和 `prototype` 这几个键，或改用 `Map`。
  description: |
    当 `a` 为 `__proto__` 时，执行 `object[a][b] = value` 之后，所有对象都会带上 `b`。
    本规则检查这种写法、沿键路径逐层访问，以及递归合并，其中的键来自请求。
    附近的代码检查了 `__proto__`，或所在函数创建的是无原型对象时，不报告。
match:
  taint:
    sources:
      - Concept("remote-input" | "browser-input")
    sinks:
      - Concept("object.path")
      - |
        Index(elements: _ as sink) where is_written_through()
          and not minds_prototype()
          and not inside (Function where has FunctionCall(callee: "Object.create", arguments: [null]))
tests:
  fires:
    - javascript: |
        const settings = {};
        exports.put = (req, res) => { settings[req.params.user][req.params.key] = req.body.value; };
    - javascript: |
        function merge(target, source) {
          for (const key of Object.keys(source)) {
            if (typeof source[key] === 'object') merge(target[key], source[key]);
            else target[key] = source[key];
          }
        }
        exports.put = (req, res) => merge({}, req.body);
    - javascript: |
        exports.put = (req, res) => {
          let node = {};
          for (const key of req.query.path.split('.')) node = node[key] || {};
          node[req.query.name] = 1;
        };
  silent:
    - javascript: |
        exports.put = (req, res) => {
          let node = {};
          for (const key of req.query.path.split('.')) { if (!Object.hasOwn(node, key)) node[key] = {}; node = node[key]; }
        };
    - javascript: |
        const settings = {};
        exports.put = (req, res) => { settings[req.params.key] = req.body.value; };
    - javascript: |
        const settings = {};
        exports.put = (req, res) => {
          if (req.params.user !== '__proto__') settings[req.params.user][req.params.key] = 1;
        };
    - javascript: |
        const rows = [];
        exports.put = (req, res) => { rows[Number(req.params.row)][req.params.key] = 1; };
