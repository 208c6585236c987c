id: concurrency/lock-held-across-await
title: Blocking lock held across an await
languages: [python, rust]
severity: high
category: reliability
cwe: [CWE-667]
precision: unmeasured
owner: ocr
message: this lock is still held at an `await`
suggestion: Release the lock before the `await`, or use the runtime's async lock.
description: |
  The next task that wants the lock blocks the thread that the lock's holder needs in order to
  resume, so the two deadlock. The rule does not report async locks, which are themselves awaited,
  or a lock guard that is dropped or passed on before the `await`.
zh:
  title: 跨 await 持有线程锁
  message: "任务挂起等待时仍持有这把锁"
  suggestion: 在 `await` 之前释放锁，或改用运行时自带的异步锁。
  description: |
    下一个要加锁的任务会阻塞线程，而持锁的任务要靠这个线程才能继续，于是双方都卡住。
    不报告本身通过 await 获取的锁，也不报告事先已释放或已转交的锁守卫（guard）。
match:
  pattern: With | Concept("lock.acquire" | "lock.guard") where blocks_across_await() and not in_test()
tests:
  fires:
    - python: |
        import threading
        class Cache:
            def __init__(self): self.guard = threading.Lock()
            async def load(self):
                with self.guard: self.rows = await fetch()
    - python: |
        import threading
        gate = threading.Lock()
        async def f():
            gate.acquire()
            try: await fetch()
            finally: gate.release()
    - rust: "async fn f(state: &Mutex<State>) { let mut guard = state.lock().unwrap(); guard.rows = fetch().await; }"
    - rust: "fn f(jobs: Arc<RwLock<Jobs>>) { spawn(async move { if let Some(job) = jobs.read().unwrap().first() { job.run().await; } }); }"
  silent:
    - python: |
        async def f(self):
            async with self.lock: await fetch()
    - python: |
        async def f(self):
            with self.lock: url = self.url
            await fetch(url)
    - rust: async fn f() { let guard = state.lock().await; fetch().await; }
    - rust: async fn f() { let guard = state.lock().unwrap(); drop(guard); fetch().await; }
    - rust: async fn f() { let url = state.lock().unwrap().url.clone(); fetch(url).await; }
    - rust: async fn f() { let guard = state.lock().unwrap(); spawn(async { fetch().await }); }
    - rust: "async fn f(port: Port) { let frame = port.read()?; send(&frame).await; }"
