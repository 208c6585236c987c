id: concurrency/lock-order
title: Inconsistent lock order
severity: medium
category: reliability
cwe: [CWE-833]
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Take the locks in the same order everywhere.
description: |
  Two threads can deadlock, each holding one lock and waiting for the other. The rule compares how
  the functions of one file take an object's own locks, and reports the less common order.
zh:
  title: 两把锁的加锁顺序不一致
  suggestion: 在所有地方按同一顺序加锁。
  description: |
    两个线程可能各持一把锁、互相等待，造成死锁。本规则针对对象自身的锁，比较同一文件中的各个函数，
    报告较少出现的那种顺序。
match:
  pattern: _ as code where inverts_lock_order()
tests:
  fires:
    - python: |
        class W:
            def a(self):
                with self.lock, self.tx_lock: pass
            def b(self):
                with self.tx_lock:
                    with self.lock: pass  # ocr-expect
    - java: "class A { Object x, y; void a() { synchronized (x) { synchronized (y) {} } } void b() { synchronized (y) { synchronized (x) {} } } }"
    - go: |
        package main
        func (s *S) a() { s.x.Lock(); s.y.Lock(); s.y.Unlock(); s.x.Unlock() }
        func (s *S) b() { s.y.Lock(); s.x.Lock(); s.x.Unlock(); s.y.Unlock() }
  silent:
    - python: |
        class W:
            def a(self):
                with self.lock, self.tx_lock: pass
            def b(self):
                with self.lock:
                    with self.tx_lock: pass
    - java: "class A { Object x, y; void a() { synchronized (x) { synchronized (y) {} } } void b() { synchronized (y) {} synchronized (x) {} } }"
    - go: |
        package main
        func (s *S) a() { s.x.Lock(); s.y.Lock(); s.y.Unlock(); s.x.Unlock() }
        func (s *S) b() { s.y.Lock(); s.y.Unlock(); s.x.Lock(); s.x.Unlock() }
