id: concurrency/skipped-unlock
title: Early exit skips the unlock
severity: medium
category: reliability
cwe: [CWE-667]
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Release the lock on this path too, preferably in a `finally` or a `defer`.
description: |
  The lock stays held, so the next attempt to take it blocks forever. The rule reports an early
  `return`, `continue` or `break` that skips the unlock when the other paths release the lock. It
  also reports an `RLock` that is released with `Unlock`, and the reverse. It needs no model of the
  library: it pairs two calls on the same object by name, such as `RLock` with `RUnlock` or
  `acquire` with `release`.
zh:
  title: 有一条退出路径漏了解锁
  suggestion: 在这条路径上也释放锁，最好放在 `finally` 或 `defer` 中。
  description: |
    下一个要获取这把锁的一方会永远等待。本规则不依赖库模型，而是按名称把同一对象上的两个调用配对，
    如 `RLock` 与 `RUnlock`、`acquire` 与 `release`。其他路径都释放了锁，
    而某处提前 `return`、`continue` 或 `break` 时报告。`RLock` 之后用 `Unlock` 解锁，
    或是相反的错配，也会报告。
match:
  pattern: _ as code where skips_unlock()
tests:
  fires:
    - go: |
        package main
        func f(names []string) {
          for _, name := range names {
            mu.Lock() // ocr-expect
            if closed[name] { continue }
            mu.Unlock()
          }
        }
    - java: "class A { boolean f() { if (gate.tryLock()) { if (empty) return false; try { send(); } finally { gate.unlock(); } } return true; } }"
    - python: |
        def f(self):
            self.slots.acquire()
            if self.done:
                return
            work()
            self.slots.release()
    - go: |
        package main
        func f() int { mu.RLock(); defer mu.Unlock(); return size }
  silent:
    - go: |
        package main
        func f() { mu.Lock(); if done { mu.Unlock(); return }; work(); mu.Unlock() }
    - go: |
        package main
        func f(shared bool) { if shared { mu.Lock() }; if !shared { return }; mu.Unlock() }
    - java: "class A { void f() { if (!gate.tryLock()) return; try { if (empty) return; } finally { gate.unlock(); } } }"
    - go: |
        package main
        func wait() { mu.Unlock(); sleep(); mu.Lock(); if done { return }; mu.Unlock(); mu.Lock() }
    - go: |
        package main
        func f() { mu.RLock(); n := size; mu.RUnlock(); mu.Lock(); size = n + 1; mu.Unlock() }
    - javascript: |
        async function f() { const got = await attempt(gate.acquire()); if (got.error) { return; } work(); gate.release(); }
    - java: |
        class A {
          boolean load(java.util.concurrent.locks.Lock lock) {
            try {
              if (isShared()) { lock.lock(); }
              if (!exists()) { return false; }
              return read();
            } finally {
              if (wasShared()) { lock.unlock(); }
            }
          }
        }
