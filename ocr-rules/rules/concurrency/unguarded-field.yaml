id: concurrency/unguarded-field
title: Field accessed without its usual lock
severity: medium
category: reliability
cwe: [CWE-366]
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Take the lock here too.
description: |
  Accessing a shared field without the lock that protects it risks a data race. The rule reports a
  method that modifies or iterates over a field with no lock, when every other method that uses the
  field holds the same lock and one of them modifies it. The finding is heuristic, because the
  method's callers may hold the lock. The rule also reports a plain read of a field that is updated
  atomically, and that finding is not heuristic.
zh:
  title: 访问字段时没有加通常保护它的锁
  suggestion: 在这里也加锁。
  description: |
    不加锁就访问受锁保护的共享字段，可能造成数据竞争。
    其他用到该字段的方法都持有同一把锁，而且其中有方法会修改它。此方法却不加锁就修改或遍历它。
    调用方可能已持有锁，所以此结论基于推测。如果同一字段既有原子修改又有普通读取，则不属于推测。
match:
  pattern: _ as code where lacks_usual_lock()
tests:
  fires:
    - go: |
        package main
        type State struct { mu sync.Mutex; files map[string]int }
        func (s *State) Put(k string) { s.mu.Lock(); defer s.mu.Unlock(); s.files[k] = 1 }
        func (s *State) Get(k string) int { s.mu.Lock(); defer s.mu.Unlock(); return s.files[k] }
        func (s *State) Sum() (n int) { for _, it := range s.files { n += it }; return } // ocr-expect
    - java: "class A { int size; synchronized void add() { size++; } synchronized int get() { return size; } public void clear() { size = 0; } }"
    - go: |
        package main
        import "sync/atomic"
        type R struct{ n uint32 }
        func (r *R) Next() uint32 { atomic.AddUint32(&r.n, 1); return r.n }
  silent:
    - go: |
        package main
        type State struct { mu sync.Mutex; files map[string]int }
        func (s *State) Put(k string) { s.mu.Lock(); defer s.mu.Unlock(); s.files[k] = 1 }
        func (s *State) Get(k string) int { s.mu.Lock(); defer s.mu.Unlock(); return s.files[k] }
        // The caller holds the lock.
        func (s *State) Sum() (n int) { for _, it := range s.files { n += it }; return }
    - java: "class A { int size; synchronized void add() { size++; } synchronized void reset() { size = 1; clear(); } void clear() { size = 0; } }"
    - java: "class A { volatile int size; synchronized void add() { size++; } synchronized int get() { return size; } public void clear() { size = 0; } }"
    - go: |
        package main
        import "sync/atomic"
        type Once struct { mu sync.Mutex; done uint32 }
        func (o *Once) Try() bool { o.mu.Lock(); defer o.mu.Unlock(); if o.done == 0 { atomic.StoreUint32(&o.done, 1); return true }; return false }
    - java: |
        class Change {
          Row[] old;
          void apply(Project project) { synchronized (project) { old = project.rows; } }
          void revert(Project project) { synchronized (project) { project.rows = old; } }
          void save(Writer out) { for (Row row : old) { out.write(row); } }
        }
