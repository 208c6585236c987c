id: security/assembled-sql
title: SQL statement built from a function parameter
severity: low
category: security
cwe: [CWE-89]
profile: audit
yields_to: [security/sql-injection]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: the SQL that `{sink}` runs is built from `{source}`, whose origin is unknown
suggestion: Pass the value as a bound parameter, so that no caller has to be trusted.
description: |
  No request data is known to reach this statement today, but a future caller that passes some would
  cause SQL injection.
zh:
  title: 用参数拼接 SQL 语句
  message: "`{sink}` 执行的 SQL 由来源不明的 `{source}` 拼接而成"
  suggestion: 用绑定参数传入该值，这样就不必信任任何调用方。
  description: |
    目前没有发现请求数据会流到这里，但以后的调用方一旦传入，就会造成 SQL 注入。
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where (is Param(type: TypeRef(/(?i)^str(ing)?$/) | TypeRef(type_arguments: [TypeRef("str")])) or not has TypeRef) and parent Function(form: "plain" | "method")
    sinks: ['Concept("sql.text" | "sql.fragment")']
    sanitizers: ['Concept("sql.escaped")']
    options: [assembled-only, verbatim-only, nearby-only]
tests:
  fires:
    - python: "import sqlite3\ndef f(name): sqlite3.connect('a').execute('SELECT ' + name)"
    - java: "class A { void f(java.sql.Statement db, String name) throws Exception { db.execute(\"SELECT \" + name); } }"
    - rust: "fn f(name: &str) { sqlx::query(&format!(\"SELECT {name}\")); }"
  silent:
    - python: "import sqlite3\ndef f(statement): sqlite3.connect('a').execute(statement)"
    - java: "class A { void f(java.sql.Statement db, int id) throws Exception { db.execute(\"SELECT \" + id); } }"
    - python: "import sqlite3\ndef f(name): sqlite3.connect('a').execute('SELECT ?', [name])"
