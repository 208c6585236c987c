id: performance/unbounded-select
title: Query without a row limit
severity: low
category: performance-efficiency
cwe: [CWE-770]
profile: audit
precision: unmeasured
owner: ocr
message: "`{statement.value}` has no `LIMIT`, so its result grows with the table"
suggestion: Add a `LIMIT`, and page through the rest.
description: |
  A query with no limit is fast on a new database, but can exhaust memory once the table has grown.
  The rule checks only statements whose full text is known. It does not report aggregates, lookups
  by `=` or `IN`, calls that fetch one row, queries on the database's system catalog, or migrations.
zh:
  title: 查询没有限制行数
  message: "`{statement.value}` 没有 `LIMIT`，结果集会随表一起增长"
  suggestion: 加上 `LIMIT`，其余数据分页获取。
  description: |
    这条查询在新数据库上很快，数据积累多了就会占满内存。本规则只检查完整文本已知的语句。
    不报告聚合查询、用 `=` 或 `IN` 的查找、只取一行的调用、数据库自身的系统表，以及迁移。
match:
  pattern: |
    Concept("sql.text" | "sql.fragment") as statement
    where value_matches(/(?is-u:^\s*select\s)(?s:.*)(?i-u:\sfrom\s+[a-z"`\[(])/)
      and not value_matches(/(?i-u:\b(limit|top|fetch|rownum|count|sum|min|max|avg|exists|information_schema|pg_\w+|sqlite_\w+|dual)\b)/)
      and not value_matches(/(?i-u:\bwhere\b)(?s:.*)([^<>!]=|(?i-u:\bin\b))/)
      and not parent FunctionCall(callee: /(Row|RowContext|_row|_one|_opt|ForObject|fetchrow|fetchval|\.Get)$/)
      and not inside FunctionCall("setMaxResults" | "fetchone" | "fetch_one" | "fetch_optional")
      and not in_test() and not path_matches(/[Mm]igrat|upgrade/)
tests:
  fires:
    - python: |
        import sqlite3
        rows = sqlite3.connect(path).execute("SELECT * FROM orders").fetchall()
    - java: class A { void f(java.sql.Statement db) { db.executeQuery("select id from events where kind <> 'test'"); } }
    - go: |
        package main
        import "database/sql"
        const all = `SELECT id FROM users ORDER BY id`
        func f(db *sql.DB) { db.Query(all) }
    - javascript: new (require('pg').Pool)().query('SELECT * FROM logs WHERE day >= $1', [day]);
    - rust: fn f() { sqlx::query("SELECT id FROM users").fetch_all(pool); }
  silent:
    - python: |
        import sqlite3
        sqlite3.connect(path).execute("SELECT * FROM orders LIMIT 50")
    - java: class A { void f(java.sql.Statement db) { db.executeQuery("SELECT COUNT(*) FROM events"); } }
    - go: |
        package main
        import "database/sql"
        func f(db *sql.DB) { db.QueryRow("SELECT version FROM settings") }
    - javascript: new (require('pg').Pool)().query('SELECT * FROM users WHERE id = $1', [id]);
    - rust: fn f() { sqlx::query("SELECT 1").fetch_all(pool); }
