language: python
imports: [asyncio]
behaviours:
  same: ["asyncio.{run,create_task,ensure_future,wait_for}"]
  list: [asyncio.gather]
concepts:
  - concept: shell.command
    call:
      - asyncio.create_subprocess_shell
      - asyncio.subprocess.create_subprocess_shell
    position: 0
    keyword: cmd
  - concept: shell.command
    call: &shell-command-too
      - asyncio.create_subprocess_exec
      - asyncio.subprocess.create_subprocess_exec
    position: 0
    keyword: program
  - concept: process.argument
    call: *shell-command-too
    position: 1
    onward: true
  - { concept: lock.object, call: [asyncio.Lock] }
  - { concept: lock.acquire, call: [asyncio.Lock.acquire] }
  - { concept: lock.release, call: [asyncio.Lock.release] }
  - concept: async.call
    call:
      - asyncio.{sleep,wait,wait_for,to_thread}
      - asyncio.Queue.{get,put,join}
      - asyncio.Event.wait
      - asyncio.Lock.acquire
      - asyncio.Semaphore.acquire
  - { concept: task.wait-all, call: ["asyncio.{gather,wait}"] }
  - { concept: task.timeout, call: ["asyncio.{wait_for,timeout,timeout_at}"] }
  - { concept: task.timeout, call: [asyncio.wait], keyword: timeout }
