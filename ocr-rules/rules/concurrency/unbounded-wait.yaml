id: concurrency/unbounded-wait
title: A wait for several tasks has no timeout
severity: low
category: reliability
cwe: [CWE-1088]
profile: audit
precision: low
owner: ocr
message: "`{wait}` waits for its slowest task, however long that takes"
suggestion: Give the wait a deadline, as with `asyncio.wait_for`, `orTimeout` or `tokio::time::timeout`.
description: |
  One task that hangs holds up the results of all the others. The rule does not look into the
  tasks for timeouts of their own, unless they are written in the call. It leaves alone a wait
  for tasks that were just cancelled, and one that is handed to the caller.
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
