id: reliability/defer-in-loop
title: Deferred cleanup inside a loop
languages: [go]
severity: medium
category: reliability
cwe: [CWE-772]
profile: audit
precision: unmeasured
owner: ocr
message: "`{release}` runs when the function returns, not after each iteration"
suggestion: Move the loop body into its own function, or release the resource at the end of each iteration.
description: |
  Deferred calls do not run between iterations, so open files and connections pile up, and a held
  lock blocks the second iteration. The rule does not report loops over a fixed list, an iteration
  that exits the loop, a `defer` explained by a comment, or a resource that is kept for use after
  the iteration.
zh:
  title: 在循环中用 defer 释放资源
  message: "`{release}` 要到函数结束时才执行，而不是在每轮循环之后"
  suggestion: 把循环体提取为单独的函数，或在每轮结束时释放。
  description: |
    文件和连接会一直堆积到循环结束，锁则会让第二轮阻塞。
    不报告遍历固定列表的循环、会结束循环的那一轮、有注释说明的 `defer`，以及留到本轮之后使用的资源。
match:
  pattern: |
    Defer(value: FunctionCall(callee: "Close" | "Unlock" | "RUnlock" | "Rollback", function: Member(object: _ as held)) as release)
    where repeats_often() and not is_explained() and not in_test()
      and not inside (Loop | ForEach where has Assign(value: (_ as held) | (_ where has (_ as held) and named("append"))) | Spawn)
tests:
  fires:
    - go: |
        package main
        func f(paths []string) { for _, path := range paths { file, _ := os.Open(path); defer file.Close(); read(file) } }
    - go: |
        package main
        func f() { for { resp, _ := http.Get(url); defer resp.Body.Close() } }
    - go: |
        package main
        func f(jobs []Job) { for _, job := range jobs { mu.Lock(); defer mu.Unlock(); run(job) } }
  silent:
    - go: |
        package main
        func f(paths []string) { for _, path := range paths { func() { file, _ := os.Open(path); defer file.Close() }() } }
    - go: |
        package main
        func f(paths []string) { for _, path := range paths { if file, err := os.Open(path); err == nil { defer file.Close(); return } } }
    - go: |
        package main
        func f(paths []string) { for _, path := range paths { file, _ := os.Open(path); defer file.Close(); all = append(all, file) }; merge(all) }
