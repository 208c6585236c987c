id: correctness/missing-await
title: Missing await on an async call
languages: [javascript, python, rust]
severity: high
cwe: [CWE-252]
precision: unmeasured
owner: ocr
message: "`{call}` is not awaited, so it returns a future instead of its result"
suggestion: Await it.
description: |
  A future that is not awaited is always truthy, and in Python and Rust its code does not run at
  all. The rule reports a call to an async function whose future is dropped before it starts, or is
  used as if it were the result. It does not report decorated functions, futures that are returned,
  stored or passed on, or a JavaScript promise that is just left to run.
zh:
  title: 异步调用缺少 await
  message: "`{call}` 没有 await，得到的是 future 而不是结果"
  suggestion: 加上 await。
  description: |
    future 在条件判断中总是为真，而且在 Python 和 Rust 中，不 await 就不会执行。
    异步函数的调用尚未启动就被丢弃，或它的 future 被当作结果值使用时，本规则都会报告。
    不报告带装饰器的函数，被返回、保存或传给别处的 future，以及任其自行运行的 JavaScript promise。
match:
  pattern: FunctionCall as call where lacks_await() and not in_test()
tests:
  fires:
    - python: |
        import asyncio
        async def poll(): asyncio.sleep(1)
    - store.py: "async def load(key): return rows[key]"
      main.py: |
        from store import load
        async def name(key):
            user = load(key)  # ocr-expect
            return user.name
    - javascript: |
        async function isAdmin(id) { return (await roles(id)).includes('admin'); }
        async function remove(id) { if (!isAdmin(id)) throw new Error('forbidden'); }
    - rust: |
        async fn flush() -> Result<()> { Ok(()) }
        async fn close() { let _ = flush(); }
  silent:
    - python: |
        import asyncio
        async def load(key): return key
        async def f():
            pending = load(1)
            asyncio.create_task(load(2))
            return await pending
    - python: |
        @async_to_sync
        async def send(): pass
        async def rows(): yield 1
        async def f():
            send()
            async for row in rows(): pass
    - javascript: |
        async function load() {}
        async function f() { load(); load().then(show); const job = load(); if (job) await job; return load(); }
    - rust: |
        async fn flush() {}
        async fn close() { tokio::spawn(flush()); flush().await; }
