id: security/unparameterized-sql-in-transaction
title: A transaction runs SQL with a value pasted in
severity: medium
category: security
cwe: [CWE-89]
profile: audit
yields_to: [security/sql-injection, security/assembled-sql]
asvs: [V1.2]
precision: low
owner: ocr
message: "`{call}` pastes a value into its SQL, inside a transaction"
suggestion: Pass the value as a bound parameter.
description: |
  Whatever the value smuggles in is committed with the rest of the work. No request data is known
  to reach it. The rule leaves alone constant statements, those that are given parameters, and those
  where only a table's or a column's name is put in.
zh:
  title: 事务执行了拼入值的 SQL
  message: "`{call}` 在事务中把值拼入 SQL"
  suggestion: 用绑定参数传入该值。
  description: |
    该值夹带的任何内容，都会随其他操作一起提交。目前没有发现请求数据会流到这里。
    不报告常量语句、传入了绑定参数的语句，以及只拼入表名或列名的语句。
match:
  at: call
  pattern: |
    Concept("sql.text" | "sql.fragment") as statement
    where (before_commit() or parent (_ where in_transaction())) and parent (_ as call) and not is_constant() and is_assembled()
      and text_matches(/([=<>']|(?i-u:like|values ?\(|in ?\()) *($|%[sdv]|\{[a-z0-9_]*\})/)
      and call is FunctionCall(arguments: [..., _ as statement]) and not in_test()
tests:
  fires:
    - python: |
        from django.db import connection, transaction
        @transaction.atomic
        def close(order): connection.cursor().execute(f"UPDATE orders SET open = 0 WHERE id = {order.id}")
    - java: |
        import org.springframework.transaction.annotation.Transactional;
        class A { java.sql.Statement db; @Transactional void f(Order o) { db.execute("DELETE FROM orders WHERE code = '" + o.code + "'"); } }
    - go: |
        package main
        import ("database/sql"; "fmt")
        func f(db *sql.DB) { tx, _ := db.Begin(); tx.ExecContext(ctx, fmt.Sprintf("DELETE FROM orders WHERE code = '%s'", code)); tx.Commit() }
    - javascript: |
        const db = require('knex')(config);
        db.transaction((trx) => trx.raw(`DELETE FROM orders WHERE id = ${id}`));
    - rust: "async fn f(pool: sqlx::PgPool) { let mut tx = pool.begin().await?; sqlx::query(&format!(\"DELETE FROM orders WHERE id = {id}\")).execute(&mut tx); tx.commit(); }"
  silent:
    - python: |
        from django.db import connection, transaction
        @transaction.atomic
        def close(order): connection.cursor().execute(f"UPDATE {order.table} SET open = 0 WHERE id = %s", [order.id])
    - java: |
        class A { java.sql.Statement db; void f(Order o) { db.execute("DELETE FROM orders WHERE id = " + o.id); } }
    - go: |
        package main
        import "database/sql"
        func f(db *sql.DB) { tx, _ := db.Begin(); tx.Exec("DELETE FROM " + table); tx.Commit() }
    - javascript: |
        const db = require('knex')(config);
        db.transaction((trx) => trx.raw('DELETE FROM orders WHERE open = 0'));
    - rust: "async fn f(pool: sqlx::PgPool) { let mut tx = pool.begin().await?; sqlx::query(\"DELETE FROM orders WHERE id = $1\").bind(id).execute(&mut tx); tx.commit(); }"
