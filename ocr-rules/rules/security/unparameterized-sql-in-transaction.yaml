id: security/unparameterized-sql-in-transaction
title: Unparameterized SQL in a transaction
severity: medium
category: security
cwe: [CWE-89]
profile: audit
yields_to: [security/sql-injection, security/assembled-sql]
asvs: [V1.2]
precision: unmeasured
owner: ocr
message: "`{call}` builds its SQL from an unbound value, inside a transaction"
suggestion: Pass the value as a bound parameter.
description: |
  Any SQL injected through the value is committed with the rest of the transaction. The rule reports
  this even though no request data is known to reach the statement. It does not report constant
  statements, statements that are given bound parameters, or those that insert only a table or
  column name into their text.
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
