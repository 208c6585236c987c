id: reliability/cache-filled-in-transaction
title: Cached method called inside a transaction
languages: [java]
severity: medium
category: reliability
profile: audit
precision: unmeasured
owner: ocr
message: "`{call}` can cache data that this transaction has not committed"
suggestion: Call it outside the transaction, or make the cache transaction-aware.
description: |
  If the transaction rolls back, the cache keeps a value that was never committed. The rule does not
  report read-only transactions.
zh:
  title: 在事务中调用了带缓存的方法
  message: "`{call}` 可能缓存此事务尚未提交的数据"
  suggestion: 在事务之外调用它，或让缓存感知事务。
  description: |
    事务一旦回滚，缓存中就会留下一个从未真正存在过的值。不报告只读事务。
match:
  pattern: |
    FunctionCall as call
    where inside (Function(form: "method") where has_annotation("Transactional") and not has Arg("readOnly", value: true))
      and has_annotation("Cacheable") and not in_test()
tests:
  fires:
    - Prices.java: class Prices { @Cacheable("p") int of(long id) { return 1; } }
      Orders.java: class Orders { Prices prices; @Transactional void place() { prices.of(1); } }
    - java: |
        interface Prices { @Cacheable int of(); }
        class Live implements Prices { public int of() { return 1; } }
        class Orders { @Transactional void place(Live prices) { prices.of(); } }
    - java: |
        class Prices { @Cacheable int of() { return 1; } }
        @Transactional class Orders { void place(Prices prices) { prices.of(); } }
  silent:
    - java: |
        class Prices { @Cacheable int of() { return 1; } }
        class Orders { void place(Prices prices) { prices.of(); } }
    - java: |
        class Prices { @Cacheable int of() { return 1; } }
        class Orders { @Transactional(readOnly = true) void show(Prices prices) { prices.of(); } }
    - java: |
        class Prices { @Cacheable int of() { return 1; } }
        class Stock { int of() { return 1; } }
        class Orders { @Transactional void place(Stock stock) { stock.of(); } }
