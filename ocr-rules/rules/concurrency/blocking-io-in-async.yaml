id: concurrency/blocking-io-in-async
title: Asynchronous code waits for the disk or for a tool
severity: low
category: performance-efficiency
cwe: [CWE-400]
profile: audit
yields_to: [concurrency/blocking-call-in-async]
precision: medium
owner: ocr
message: "`{call}` blocks the thread until it is done"
suggestion: Await the asynchronous version, or hand the call to a worker thread.
description: |
  A large file or a slow disk stalls every other task on the thread. That matters in a server, and
  seldom at start-up or in a tool. The rule leaves alone callbacks, `main` and scripts.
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
