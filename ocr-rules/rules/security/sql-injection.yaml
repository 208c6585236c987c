id: security/sql-injection
title: SQL injection
severity: high
category: security
cwe: [CWE-89]
asvs: [V1.2]
precision: low
owner: ocr
message: "`{source}` becomes part of the SQL that `{sink}` runs"
suggestion: Pass the value as a bound parameter. For a column or table name, look it up in a fixed list.
description: |
  An attacker who controls this request data can change what the SQL statement does. The rule does
  not report bound parameters, numbers, enums, escaped values, or values checked against an
  allowlist.
zh:
  title: SQL 注入：请求数据被拼入 SQL 语句
  message: "`{source}` 被拼入 `{sink}` 执行的 SQL"
  suggestion: 用绑定参数传入该值。如果是列名或表名，请从固定的白名单中查找。
  description: |
    请求方可以改变语句的行为。不报告绑定参数、数字、枚举、已转义的值，以及已用固定白名单校验过的值。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - Concept("sql.text" | "sql.fragment")
      - Concept("sql.if-text") where is_assembled() or from (Concept("remote-input") where is FunctionCall and not is Concept("request.structured"))
      # A connection whose type is not known, by its name or by the statement's text.
      - |
        FunctionCall(callee: /(?i)(^|[._])(db|database|cur|cursor|conn|connection|pool|tx|trx|knex|sequelize)(\(\))?\.(execute|executemany|query|raw)$/, arguments: [_ as sink, ...])
        where is_external() and sink.is_assembled()
      - |
        FunctionCall(callee: /(?i)((query|execute|exec|raw|prepare|select|fetch)\w*|\.(get|all|run|each))$/, arguments: [_ as sink, ...])
        where is_external() and sink.text_matches(/(?is)^\s*(select\s.*\sfrom|insert\s+into|update\s.*\sset|delete\s+from)\b/)
      # sqlc generates this interface for a connection or a transaction.
      - 'FunctionCall(function: Member(/^(Query|QueryRow|Exec|Prepare)(Context)?$/, object: (_ where has_type("DBTX"))), arguments: [_, _ as sink, ...])'
      - 'FunctionCall(arguments: [..., (_ as sink where is_pasted_into_sql()), ...])'
    sanitizers: ['Concept("sql.escaped")']
    metacharacters: ["'"]
tests:
  fires:
    - views.py: |
        from flask import request
        from store import find
        def search(): return find(request.args["name"])
      store.py: |
        import sqlite3
        def find(name):
            return sqlite3.connect("a").execute(f"SELECT * FROM t WHERE name = '{name}'")  # ocr-expect
    - java: |
        import java.sql.*;
        import org.springframework.web.bind.annotation.*;
        class A {
          Connection db;
          @GetMapping void f(@RequestParam String by) throws Exception {
            db.prepareStatement(new StringBuilder("SELECT 1 ORDER BY ").append(by).toString());
          }
        }
    - go: |
        package main
        import ("database/sql"; "fmt"; "net/http")
        func f(db *sql.DB, r *http.Request) { db.Exec(fmt.Sprintf("DELETE FROM t WHERE a = '%s'", r.FormValue("a"))) }
    - rust: |
        use axum::extract::Path;
        async fn f(Path(name): Path<String>) { sqlx::query(&format!("SELECT '{name}'")); }
    - javascript: |
        module.exports = (req, res) => db.query('SELECT * FROM t WHERE a = ' + req.query.a);
  silent:
    - python: |
        import sqlite3
        from flask import request
        def f(): sqlite3.connect("a").execute("SELECT * FROM t WHERE a = ?", (request.args["a"],))
    - java: |
        import org.springframework.web.bind.annotation.*;
        class A {
          java.sql.Statement db;
          @GetMapping void f(@RequestParam long id) throws Exception { db.execute("SELECT " + id); }
        }
    - javascript: |
        const COLUMNS = ['name', 'date'];
        module.exports = (req, res) => {
          if (!COLUMNS.includes(req.query.by)) return res.sendStatus(400);
          db.query(`SELECT * FROM t ORDER BY ${req.query.by}`);
        };
    - go: |
        package main
        import ("database/sql"; "net/http"; "strconv")
        func f(db *sql.DB, r *http.Request) {
          n, _ := strconv.Atoi(r.FormValue("n"))
          db.Exec("DELETE FROM t LIMIT " + strconv.Itoa(n))
        }
