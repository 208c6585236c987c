id: security/prototype-pollution
title: An outside key can lead to the prototype of all objects
languages: [javascript]
severity: high
category: security
cwe: [CWE-1321]
asvs: [V15.3]
precision: medium
heuristic: true
owner: ocr
message: "`{source}` chooses a key that is then written through, and `__proto__` leads to every object"
suggestion: Refuse the keys `__proto__`, `constructor` and `prototype`, or use a `Map`.
description: |
  After `object[a][b] = value` with `a` set to `__proto__`, every object has `b`. The rule covers
  that, a walk along a path of keys, and a recursive merge. The key comes from a request. The rule is silent where
  the code nearby tests for `__proto__`, and in a function that makes objects without a prototype.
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
