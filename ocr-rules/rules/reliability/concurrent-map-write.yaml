id: reliability/concurrent-map-write
title: Concurrent map writes without a lock
languages: [go]
severity: high
category: reliability
cwe: [CWE-362]
precision: unmeasured
owner: ocr
message: "`{map}` is written by several goroutines at once"
suggestion: Hold a mutex around the write, or use `sync.Map`.
description: |
  Go aborts the whole program when two goroutines write to a map at the same time. The rule covers
  goroutines started in a loop, and request handlers that write to a package-level map.
zh:
  title: 多个 goroutine 不加锁写同一个 map
  message: "`{map}` 会被多个 goroutine 同时写入"
  suggestion: 写入时加互斥锁，或改用 `sync.Map`。
  description: |
    两个 goroutine 同时写一个 map 时，Go 会终止整个程序。本规则检查循环中启动的 goroutine，
    以及写入包级 map 的请求处理函数。
match:
  pattern: |
    Assign(target: Index(object: VariableRef as map)) | FunctionCall(callee: "delete", arguments: [VariableRef as map, _])
    where map.is_unguarded_shared_map() and not in_test()
tests:
  fires:
    - go: |
        package main
        func f(keys []string) { seen := map[string]bool{}; for _, key := range keys { go func() { seen[key] = true }() } }
    - go: |
        package main
        import "net/http"
        var sessions map[string]int
        func f(w http.ResponseWriter, r *http.Request) { delete(sessions, r.Host) }
    - go: |
        package main
        import "github.com/gin-gonic/gin"
        var hits = make(map[string]int)
        func f(c *gin.Context) { hits[c.FullPath()]++ }
  silent:
    - go: |
        package main
        func f(keys []string) { seen := map[string]bool{}; go func() { for _, key := range keys { seen[key] = true } }() }
    - go: |
        package main
        func f(keys []string) { for _, key := range keys { own := map[string]bool{}; go func() { own[key] = true }() } }
    - go: |
        package main
        import "net/http"
        var hits = map[string]int{}
        func f(w http.ResponseWriter, r *http.Request) { mu.Lock(); defer mu.Unlock(); hits[r.Host]++ }
