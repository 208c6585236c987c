id: concurrency/deeply-nested-locks
title: Three or more nested locks
severity: medium
category: reliability
cwe: [CWE-833]
profile: audit
precision: unmeasured
owner: ocr
message: "this takes a lock while at least two others are held"
suggestion: Protect the data with one lock, or release the outer locks first. If all are needed, document their order.
description: |
  Two threads that take the same locks in different orders can deadlock, and each extra lock makes
  the order easier to get wrong. The rule counts the distinct locks in one function, including the
  lock of a `synchronized` method. It does not count locks held by a caller.
zh:
  title: 已持有两把锁时又获取第三把
  message: "此处加锁时已持有至少两把其他的锁"
  suggestion: 用一把锁保护这些数据，或先释放外层的锁。如果每把锁都必不可少，请写明加锁顺序。
  description: |
    两个线程以不同顺序获取同一组锁就会死锁，而锁越多，顺序越容易出错。本规则统计一个函数内不同的锁，
    包括 `synchronized` 方法自身的锁，不计调用方持有的锁。
match:
  pattern: |
    With | Concept("lock.acquire" | "lock.guard")
    where takes_lock() and holds_locks(3) and not in_test()
tests:
  fires:
    - java: |
        class A { void f() {
          synchronized (a) {
            synchronized (b) {
              synchronized (c) { move(); } // ocr-expect
        } } } }
    - java: class A { synchronized void f() { synchronized (a) { synchronized (b) { move(); } } } }
    - python: |
        def f(self):
            with self.bank_lock, self.source_lock:
                with self.target_lock: move()
    - go: |
        package main
        import "sync"
        var a, b, c sync.Mutex
        func f() { a.Lock(); defer a.Unlock(); b.Lock(); defer b.Unlock(); c.Lock(); defer c.Unlock() }
    - rust: fn f() { let x = a.lock().unwrap(); let y = b.lock().unwrap(); let z = c.lock().unwrap(); }
  silent:
    - java: class A { void f() { synchronized (a) { synchronized (b) { move(); } synchronized (c) { move(); } } } }
    - java: class A { synchronized void f() { synchronized (this) { synchronized (a) { move(); } } } }
    - python: |
        def f(self):
            with self.bank_lock, self.source_lock:
                with open(path) as log: move()
    - go: |
        package main
        import "sync"
        var a, b, c sync.Mutex
        func f() { a.Lock(); b.Lock(); b.Unlock(); c.Lock(); c.Unlock(); a.Unlock() }
    - rust: fn f() { let x = a.lock().unwrap(); let y = b.lock().unwrap(); drop(x); let z = c.lock().unwrap(); }
