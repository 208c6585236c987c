id: concurrency/unreleased-lock
title: Lock is not released
severity: high
category: reliability
cwe: [CWE-667]
precision: unmeasured
owner: ocr
message: "the function can end with the lock from `{acquire}` still held"
suggestion: Release the lock with a `finally`, a `defer` or a `with`, placed right after taking it.
description: |
  The lock stays held, so the next attempt to take it blocks forever. The rule reports a function
  that never releases the lock, and a `return` or a `throw` before the release. It does not report a
  function whose name says that it takes a lock, a lock that another function in the file releases,
  or an attempt to lock that may fail (a try-lock).
zh:
  title: 锁没有释放
  message: "函数结束时可能仍持有 `{acquire}` 获取的锁"
  suggestion: 加锁后紧接着用 `finally`、`defer` 或 `with` 确保释放。
  description: |
    下一个要获取这把锁的一方会永远等待。本规则报告没有释放锁的函数，
    以及出现在释放之前的 `return` 或 `throw`。以下情况不报告：函数名表明它就是用来加锁的，
    锁由同一文件中的另一个函数代为释放，或加锁调用可能失败。
match:
  pattern: Concept("lock.acquire") as acquire where not in_test() and is_left_locked()
tests:
  fires:
    - go: |
        package main
        import "sync"
        type Cache struct { sync.Mutex; rows map[string]int }
        func (c *Cache) Get(key string) int {
          c.Lock()
          if c.rows == nil { return 0 }
          row := c.rows[key]
          c.Unlock()
          return row
        }
    - go: |
        package main
        import "sync"
        var mu sync.Mutex
        func read() int { mu.Lock(); defer mu.Unlock(); return hits }
        func count() { mu.Lock(); hits++ } // ocr-expect
    - java: |
        import java.util.concurrent.locks.ReentrantLock;
        class A { final ReentrantLock lock = new ReentrantLock(); void add() { lock.lock(); size++; } }
    - python: |
        import threading
        lock = threading.Lock()
        def take(amount):
            lock.acquire()
            if amount > funds: raise ValueError(amount)
            lock.release()
  silent:
    - go: |
        package main
        import "sync"
        var mu sync.Mutex
        func f() int { mu.Lock(); if empty { mu.Unlock(); return 0 }; n := size; mu.Unlock(); return n }
    - go: |
        package main
        import "sync"
        var mu sync.Mutex
        func pause() { mu.Lock() }
        func resume() { mu.Unlock() }
        func guard() func() { mu.Lock(); return mu.Unlock }
    - java: |
        import java.util.concurrent.locks.*;
        class A { Lock lock; int get() { lock.lock(); try { return size; } finally { lock.unlock(); } } }
    - python: |
        import threading
        lock = threading.Lock()
        def take():
            if not lock.acquire(blocking=False): return
            work()
            lock.release()
