id: concurrency/blocking-call-in-async
title: Blocking call in async code
severity: medium
category: performance-efficiency
cwe: [CWE-400]
precision: medium
heuristic: true
owner: ocr
message: "`{call}` blocks the thread, and every other task that runs on it"
suggestion: Await the async version, or run the call on a worker thread.
description: |
  Async tasks share a thread, so a blocking call stalls all of them until it returns. The rule
  reports sleeps, HTTP calls, child processes and password hashing, directly in an async function or
  in a Java method that returns a `Mono` or a `Flux`. It does not report file access, callbacks,
  `main`, scripts, test harnesses, migrations, or child processes in JavaScript that serves no
  requests.
zh:
  title: 异步代码中有阻塞调用
  message: "`{call}` 会阻塞线程，该线程上的其他任务都会被卡住"
  suggestion: 改为 await 异步版本，或把调用交给工作线程。
  description: |
    一个线程承载多个任务，调用耗时多久，所有任务就停顿多久。
    本规则检查休眠、HTTP 调用、子进程和密码哈希，范围是异步函数内的直接调用，
    以及返回 `Mono` 或 `Flux` 的 Java 方法内的直接调用。
    不报告文件访问、回调、`main`、脚本、测试支撑代码和迁移，
    也不报告不处理请求的 JavaScript 代码所启动的子进程。
match:
  pattern: |
    Concept("blocking.call") | (Concept("blocking.process") where file_has("remote-input")) as call
    where in_async() and not parent Await and not in_test()
      and not parent (_ where inside (Function("main") | (Function where has (Annotation where source_matches(/::main\b/))))
        and not inside Block(modifier: "async"))
      and not path_matches(/(^|\/)(scripts?|tools|extra|bin|cli|examples|benches|migrations?|upgrades|playwright|cypress)\//)
tests:
  fires:
    - python: |
        import time
        async def poll(): time.sleep(1)
    - python: |
        import requests
        async def load(url): return requests.get(url, timeout=5).json()
    - rust: fn f() { tokio::spawn(async move { std::thread::sleep(pause); }); }
    - javascript: |
        import bcrypt from 'bcrypt';
        async function signIn(user, password) { return bcrypt.compareSync(password, user.hash); }
    - javascript: |
        import { execSync } from 'node:child_process';
        app.get('/disk', async (req, res) => res.json({ id: req.params.id, usage: execSync('df') }));
    - java: |
        import reactor.core.publisher.Mono;
        class A { Mono<String> name(long id) { return Mono.just(users.find(id).block().name()); } }
  silent:
    - python: |
        import asyncio, requests
        async def load(url): return await asyncio.to_thread(lambda: requests.get(url, timeout=5))
    - python: |
        from asyncio import sleep
        async def poll(): await sleep(1)
    - rust: async fn f() { tokio::task::spawn_blocking(|| std::thread::sleep(pause)).await; }
    - javascript: |
        import { execSync } from 'node:child_process';
        async function version() { return execSync('git describe'); }
    - java: class A { String name(long id) { return users.find(id).block().name(); } }
    - rust: |
        #[tokio::main]
        async fn start() { std::thread::sleep(DELAY); }
