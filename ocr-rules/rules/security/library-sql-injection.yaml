id: security/library-sql-injection
title: A package pastes its caller's text into SQL
severity: medium
category: security
cwe: [CWE-89]
asvs: [V1.2]
precision: low
heuristic: true
yields_to: [security/sql-injection]
owner: ocr
message: "`{source}` is pasted into the SQL that `{sink}` runs, and callers are not told so"
suggestion: Pass the value apart from the text, or quote it. If it is meant to be run, say so in its name or documentation.
description: |
  Those who install the package will pass it their users' data. The rule looks at public functions in
  a package that others install, and at SQL in the same file. It is silent where the
  parameter's name, or the function's name or documentation, promises to run the text.
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where in_published_package() and (file_has("sql.text") or parent (Function where has FunctionCall(callee: "execute" | "query")))
          and is_public_parameter()
          and not is_announced(/(^|_)(sql|query|statement|stmt|clause|where|condition|expr|expression|execute|ddl|raw|unsafe|trusted|escaped)(_|$)/)
    sinks:
      - Concept("sql.text")
      - |
        FunctionCall(callee: /(?i)(^|[._])(db|cur|cursor|conn|connection|pool|tx)\.(execute|query)$/, arguments: [_ as sink, ...])
        where is_external()
    sanitizers: ['Concept("sql.escaped")']
    metacharacters: ["'", '"']
    options: [assembled-only, nearby-only]
tests:
  fires:
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const pool = new (require('pg').Pool)();
        exports.find = (name) => pool.query(`SELECT * FROM users WHERE name = '${name}'`);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const pool = new (require('pg').Pool)();
        exports.savepoint = (name) => pool.query('SAVEPOINT ' + name);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const pool = new (require('pg').Pool)();
        module.exports = class { drop(table) { return pool.query(`DROP TABLE ${table}`); } };
  silent:
    - package.json: '{ "name": "p", "main": "index.js", "private": true }'
      index.js: |
        const pool = new (require('pg').Pool)();
        exports.savepoint = (name) => pool.query('SAVEPOINT ' + name);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const pool = new (require('pg').Pool)();
        /** Takes SQL. */
        exports.count = (rest) => pool.query('SELECT count(*) ' + rest);
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: |
        const pool = new (require('pg').Pool)();
        exports.find = (name) => pool.query('SELECT * FROM users WHERE name = $1', [name]);
