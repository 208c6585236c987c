id: concurrency/unbounded-wait
title: Waiting for several tasks without a timeout
severity: low
category: reliability
cwe: [CWE-1088]
profile: audit
precision: unmeasured
owner: ocr
message: "`{wait}` waits for its slowest task, however long that takes"
suggestion: Add a timeout, for example with `asyncio.wait_for`, `orTimeout` or `tokio::time::timeout`.
description: |
  One task that hangs holds up the results of all the others. The rule sees a task's own timeout
  only if it is written inside the waiting call. It does not report a wait for tasks that were just
  cancelled, or a wait that is passed back to the caller.
zh:
  title: 等待多个任务时没有设置超时
  message: "`{wait}` 会一直等到最慢的任务结束，无论多久"
  suggestion: 给等待加上时限，如使用 `asyncio.wait_for`、`orTimeout` 或 `tokio::time::timeout`。
  description: |
    只要有一个任务卡住，其他所有任务的结果都拿不到。本规则不会深入任务内部查找各自的超时，
    除非超时就写在这个调用里。等待的是刚被取消的任务，或等待被交给调用方时，不报告。
match:
  pattern: |
    Concept("task.wait-all") as wait
    where (parent Await | Member("join" | "get") or named("invokeAll"))
      and not may_be_set("task.timeout") and not has Concept("task.timeout")
      and not inside (Function where has FunctionCall("cancel")) and not in_test()
tests:
  fires:
    - python: |
        import asyncio
        async def f(urls): return await asyncio.gather(*[load(url) for url in urls])
    - java: |
        import java.util.concurrent.CompletableFuture;
        class A { void f() { CompletableFuture.allOf(a, b).join(); } }
    - rust: async fn f() { futures::future::join_all(jobs).await; }
  silent:
    - python: |
        import asyncio
        async def f():
            await asyncio.wait_for(asyncio.gather(a(), b()), timeout=5)
            async with asyncio.timeout(5): await asyncio.gather(a(), b())
            await asyncio.gather(asyncio.wait_for(a(), 5), asyncio.wait_for(b(), 5))
            await asyncio.wait(tasks, timeout=5)
    - java: |
        import java.util.concurrent.CompletableFuture;
        class A { void f() { CompletableFuture.allOf(a, b).get(5, SECONDS); } }
    - rust: async fn f() { tokio::time::timeout(limit, futures::future::join_all(jobs)).await; }
