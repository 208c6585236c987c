id: reliability/network-call-in-transaction
title: Network call inside a database transaction
severity: medium
category: reliability
precision: unmeasured
owner: ocr
message: "`{call}` waits for another server while a database transaction is open"
suggestion: Make the call before the transaction or after its commit, or record it in an outbox table.
description: |
  The transaction holds its connection and row locks until the other server responds, and a rollback
  cannot undo what was sent. The rule covers HTTP calls and email, directly in the transaction or up
  to five calls deep. It does not report callbacks, which may run after the commit, or `@Async`
  methods.
zh:
  title: 网络调用期间事务一直未结束
  message: "`{call}` 在数据库事务未结束时等待另一台服务器"
  suggestion: 把调用移到事务之前或提交之后，或把它记入 outbox 表。
  description: |
    对方服务器耗时多久，数据库连接及其行锁就被占用多久，而且回滚无法撤回已发出的内容。
    本规则检查 HTTP 调用和邮件发送，范围是事务内及其下最多五层调用。
    不报告回调（它们可能在提交之后才执行）和 `@Async` 方法。
match:
  at: call
  pattern: |
    (Concept("network.call") as call where before_commit())
    | (Concept("db.transaction") as start where not in_test()
      and inside (Function | TypeDecl where has (FunctionCall as call where before_commit_of(start) and leads_to("network.call"))))
    where not in_test() and not call inside Function(annotations: (_ where has Member("NOT_SUPPORTED" | "NEVER")))
tests:
  fires:
    - python: |
        import requests
        from django.db import transaction
        def pay(order):
            with transaction.atomic():
                order.save()
                requests.post(url, json=order.data, timeout=5)
    - Gateway.java: |
        import org.springframework.web.client.RestTemplate;
        class Gateway { RestTemplate http; void charge(Order order) { http.postForObject(url, order, Receipt.class); } }
      Orders.java: |
        import org.springframework.transaction.annotation.Transactional;
        class Orders {
          Gateway gateway;
          @Transactional public void pay(Order order) {
            gateway.charge(order); // ocr-expect
          }
        }
    - go: |
        package main
        import ("database/sql"; "net/http")
        func f(db *sql.DB) { tx, _ := db.Begin(); defer tx.Rollback(); http.Get(url); tx.Commit() }
    - javascript: |
        const db = require('knex')(config);
        await db.transaction(async (trx) => { await trx('orders').insert(order); await fetch(url); });
    - rust: "async fn f(pool: sqlx::PgPool) { let tx = pool.begin().await?; reqwest::get(url).await?; tx.commit().await?; }"
  silent:
    - python: |
        import requests
        from django.db import transaction
        @transaction.atomic
        def pay(order): transaction.on_commit(lambda: requests.post(url, timeout=5))
    - java: |
        import org.springframework.transaction.annotation.Transactional;
        import org.springframework.web.client.RestTemplate;
        class Orders { RestTemplate http; void pay() { http.getForObject(url, Rate.class); save(); } @Transactional void save() {} }
    - go: |
        package main
        import ("database/sql"; "net/http")
        func f(db *sql.DB) { tx, _ := db.Begin(); if err := tx.Commit(); err != nil { return }; http.Get(url) }
    - javascript: |
        const db = require('knex')(config);
        await db.transaction(async (trx) => { await trx('orders').insert(order); });
        await fetch(url);
    - rust: "async fn f(pool: sqlx::PgPool) { reqwest::get(url).await?; let tx = pool.begin().await?; tx.commit().await?; }"
