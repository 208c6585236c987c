id: concurrency/contended-map
title: Lock contention on a shared map
languages: [go, java, rust]
severity: low
category: performance-efficiency
profile: audit
precision: unmeasured
owner: ocr
message: "each write to `{map}` locks the whole map"
suggestion: Use a concurrent or sharded map, such as `DashMap` or `ConcurrentHashMap`, or let each task fill its own map and merge them afterwards.
description: |
  All writers wait for the same lock, so more threads add contention instead of speed. The rule
  reports frequent writes: those made for each item of a collection, by tasks that loop or are
  started in a loop, or by a request handler. It covers maps such as `Arc<Mutex<HashMap>>` in Rust,
  and `synchronizedMap` or `Hashtable` in Java. It does not report reads, or a loop that takes the
  lock only once.
zh:
  title: 多个任务写入只有一把锁的 map
  message: "每次写入 `{map}` 都会锁住整个 map"
  suggestion: 改用并发或分片的 map，如 `DashMap` 或 `ConcurrentHashMap`；也可以让每个任务各写一份，最后合并。
  description: |
    写入方只能排队，线程再多也只会增加等待，不会提速。以下情况算作频繁写入：
    对集合的每个元素各写一次，由带循环的任务或循环中启动的任务写入，或由请求处理函数写入。
    这类 map 在 Rust 中如 `Arc<Mutex<HashMap>>`，在 Java 中是 `synchronizedMap` 或 `Hashtable`。
    不报告读操作，也不报告只加一次锁的循环。
match:
  pattern: |
    (FunctionCall(callee: "insert" | "entry" | "remove", function: Member(object: _ as map))
      where (inside ForEach | Function(parameters: Concept("remote-input"))
          or inside (FunctionCall("spawn") where inside Loop or has Loop))
        and map.is_locked_map()
        and (map has Member("lock" | "write")
          or inside (Loop | ForEach where has Concept("lock.guard")) or not inside Loop | ForEach))
    | (FunctionCall(callee: "put" | "merge" | "compute", function: Member(object: _ as map))
      where inside (Function(form: "lambda") where inside Loop | ForEach or has Loop | ForEach) and receiver_is("map.single-lock"))
    | (Assign(target: Index(object: _ as map))
      where inside (Spawn where inside Loop | ForEach) and holds_locks(1) and in_loop())
    where not in_test()
tests:
  fires:
    - rust: |
        fn f() {
            let counts = Arc::new(Mutex::new(HashMap::new()));
            for part in parts {
                let counts = Arc::clone(&counts);
                thread::spawn(move || { let mut map = counts.lock().unwrap(); *map.entry(part).or_insert(0) += 1; });
            }
        }
    - rust: |
        type Shared = Arc<Mutex<HashMap<u64, Row>>>;
        struct Index { rows: Shared }
        impl Index { fn fill(&self) { for row in all() { self.rows.lock().unwrap().insert(row.id, row); } } }
    - java: |
        import java.util.*;
        class A {
          final Map<String, Integer> counts = Collections.synchronizedMap(new HashMap<>());
          void f() { for (String word : words) pool.submit(() -> counts.merge(word, 1, Integer::sum)); }
        }
    - go: |
        package main
        import "sync"
        var mu sync.Mutex
        func f() { for _, part := range parts { go func() { for _, word := range part { mu.Lock(); counts[word]++; mu.Unlock() } }() } }
  silent:
    - rust: "fn f(rows: Arc<Mutex<HashMap<u64, Row>>>) { for id in ids { rows.lock().unwrap().get(&id); } }"
    - rust: "fn f(rows: Arc<Mutex<HashMap<u64, Row>>>) { let mut map = rows.lock().unwrap(); for row in all { map.insert(row.id, row); } }"
    - rust: "fn f(rows: Arc<DashMap<u64, Row>>) { for row in all { rows.insert(row.id, row); } }"
    - java: |
        class A {
          final Map<String, Integer> counts = new ConcurrentHashMap<>();
          void f() { for (String word : words) pool.submit(() -> counts.merge(word, 1, Integer::sum)); }
        }
    - go: |
        package main
        import "sync"
        var mu sync.Mutex
        func f() { for _, part := range parts { go func() { total := sum(part); mu.Lock(); totals[part.id] = total; mu.Unlock() }() } }
