id: security/library-sql-injection
title: SQL injection through a library's public API
severity: medium
category: security
cwe: [CWE-89]
asvs: [V1.2]
precision: unmeasured
heuristic: true
yields_to: [security/sql-injection]
owner: ocr
message: "`{source}` is inserted into the SQL that `{sink}` runs, and callers are not warned"
suggestion: Pass the value separately from the SQL, or quote it. If it is meant to be run, say so in its name or documentation.
description: |
  Applications that use this package may pass it untrusted input, which then runs as SQL. The rule
  checks the public functions of a published package, and follows their parameters to SQL in the
  same file. It does not report a parameter if its name, or the function's name or documentation,
  says that the text will be run.
zh:
  title: 软件包把调用方传入的文本拼入 SQL
  message: "`{source}` 被拼入 `{sink}` 执行的 SQL，而调用方并不知情"
  suggestion: 把该值与 SQL 文本分开传入，或加引号转义。如果本意就是执行它，请在名称或文档中说明。
  description: |
    安装此包的人会把自己用户的数据传给它，这些数据随后会被当作 SQL 执行。本规则检查供他人安装的包中的公开函数，
    以及同一文件中执行的 SQL。如果参数名、函数名或函数文档已表明会执行这段文本，则不报告。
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
