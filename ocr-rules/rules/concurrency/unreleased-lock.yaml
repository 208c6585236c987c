id: concurrency/unreleased-lock
title: A lock is not released
severity: high
category: reliability
cwe: [CWE-667]
precision: high
owner: ocr
message: "the function can end with the lock from `{acquire}` still held"
suggestion: Release it in a `finally`, a `defer` or a `with`, straight after taking it.
description: |
  Whoever wants the lock next waits for ever. The rule reports a function with no release, and a
  `return` or a `throw` that comes before it. It leaves alone a function that is named for taking
  a lock, a lock that another function of the file releases for it, and a call that may fail.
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
