id: performance/query-in-loop
title: N+1 query
languages: [go, java, javascript, python, rust]
severity: medium
category: performance-efficiency
cwe: [CWE-1073]
precision: low
heuristic: true
owner: ocr
message: "`{query}` makes one round trip to the database for each item of the loop"
suggestion: Fetch the rows for all items in one query before the loop, with `IN` or a join.
question: Can this loop run more than a few dozen times?
description: |
  With one query per item, the run time grows with the data, so code that is fast in tests becomes
  too slow in production. The rule reports database reads that use the loop's item. It does not
  report writes, loops over a fixed list or over batches, tests, migrations or management commands.
zh:
  title: 对每个元素各查询一次数据库
  message: "`{query}` 对循环中的每个元素都要访问一次数据库"
  suggestion: 在循环之前用 `IN` 或连表查询，一次取出所有元素对应的行。
  description: |
    耗时随数据量增长，所以测试中能通过，到生产环境才出问题。本规则报告用到循环元素的读操作。
    不报告写操作、遍历固定列表或按批次处理的循环，也不报告测试、迁移和管理命令。
match:
  at: query
  pattern: |
    (Concept("db.read") as query)
    | (Concept("sql.text") where (value_matches(/(?i)^\s*select\b/) or has StringLiteral(/(?i)^\s*select\b/)) and parent _ as query)
    | (FunctionCall(arguments: [StringLiteral(/(?is)^\s*select\s.*\sfrom\s/), _, ...], callee: /(?i)(query|exec|execute|fetch|get)\w*$/) as query)
    where query.runs_per_item() and not in_test() and not path_matches(/(?i)migrat|seed|populate|management\/commands/)
tests:
  fires:
    - app/models.py: |
        from django.db import models
        class Author(models.Model): pass
      app/views.py: |
        from .models import Author
        names = [Author.objects.get(pk=book.author_id) for book in books]
    - go: |
        package main
        import "database/sql"
        func f(db *sql.DB, ids []int) { for _, id := range ids { db.QueryRow("SELECT name FROM users WHERE id = ?", id) } }
    - java: |
        import org.springframework.data.jpa.repository.JpaRepository;
        interface Users extends JpaRepository<User, Long> { User findByMail(String mail); }
        class A { Users users; void f() { mails.stream().map(mail -> users.findByMail(mail)); } }
    - javascript: |
        const pool = new (require('pg').Pool)();
        for (let i = 0; i < ids.length; i++) { const id = ids[i]; await pool.query('select * from users where id = $1', [id]); }
    - rust: |
        async fn f() { for id in ids { sqlx::query("SELECT 1").bind(id).fetch_one(pool).await; } }
    - python: |
        from flask_sqlalchemy import SQLAlchemy
        db = SQLAlchemy()
        class Team(db.Model): pass
        for row in rows: Team.query.filter_by(id=row.team_id).first()
    - javascript: for (const id of ids) await store.getRow('SELECT * FROM users WHERE id = ?', [id]);
  silent:
    - python: |
        import sqlite3
        db = sqlite3.connect(path)
        for row in db.execute("SELECT id FROM users"):
            db.execute("INSERT INTO seen VALUES (?)", row)
    - go: |
        package main
        import "database/sql"
        func f(db *sql.DB) { for _, batch := range parts { db.Query("SELECT name FROM users WHERE id = ANY($1)", batch) } }
    - java: |
        import org.springframework.data.repository.CrudRepository;
        class A { CrudRepository<User, Long> users; void f() { maybeId.map(id -> users.findById(id)); } }
    - javascript: |
        const pool = new (require('pg').Pool)();
        for (const role of ['admin', 'staff']) await pool.query('select * from users where role = $1', [role]);
    - rust: |
        async fn f() { for _ in 0..3 { sqlx::query("SELECT 1").fetch_one(pool).await; } }
