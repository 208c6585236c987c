id: concurrency/blocking-io-in-async
title: Blocking file I/O or child process in async code
severity: low
category: performance-efficiency
cwe: [CWE-400]
profile: audit
yields_to: [concurrency/blocking-call-in-async]
precision: unmeasured
owner: ocr
message: "`{call}` blocks the thread until it is done"
suggestion: Await the async version, or run the call on a worker thread.
description: |
  With a large file or a slow disk, a blocking call stalls every other task on the thread. That
  matters in a server, but rarely at startup or in a command-line tool. The rule does not report
  callbacks, `main` or scripts.
zh:
  title: 异步代码同步等待磁盘或外部工具
  message: "`{call}` 在完成之前会一直阻塞线程"
  suggestion: 改为 await 异步版本，或把调用交给工作线程。
  description: |
    文件较大或磁盘较慢时，该线程上的其他任务都会停顿。这对服务端有影响，
    在启动阶段或工具程序中则通常无妨。本规则不报告回调、`main` 和脚本。
match:
  pattern: |
    Concept("blocking.file" | "blocking.process") as call
    where in_async() and not inside Function("main") and not in_test()
      and not path_matches(/(^|\/)(scripts?|tools|extra|bin|cli|examples|benches|migrations?|upgrades|playwright|cypress)\//)
tests:
  fires:
    - python: |
        async def load(path):
            with open(path) as file: return file.read()
    - javascript: async function load(path) { return require('fs').readFileSync(path); }
    - rust: async fn load() { std::fs::read(path); }
  silent:
    - python: |
        def load(path):
            with open(path) as file: return file.read()
    - javascript: async function load(path) { return require('fs').promises.readFile(path); }
    - rust: async fn load() { tokio::fs::read(path).await; }
