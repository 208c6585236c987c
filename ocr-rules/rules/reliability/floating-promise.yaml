id: reliability/floating-promise
title: Floating promise
languages: [javascript]
severity: low
category: reliability
cwe: [CWE-252]
profile: audit
precision: unmeasured
owner: ocr
message: "`{call}` is not awaited, and nothing handles its rejection"
suggestion: Await it. If it should run in the background, add `.catch(…)`.
description: |
  The code after the call runs before the promise has settled, and an unhandled rejection terminates
  a Node process. The rule reports the first such call in an async function. It does not report a
  call that is marked as intentional with `void` or a comment, or one that is passed a callback.
zh:
  title: promise 无人等待，失败也无人处理
  message: "既没有等待 `{call}` 完成，也没有捕获它的失败"
  suggestion: 加上 await。如果它本应独立运行，请加上 `.catch(…)`。
  description: |
    后面的代码会在它完成之前执行，而它一旦被 reject，Node 进程就会退出。
    本规则只报告异步函数中的第一处此类调用。不报告用 `void` 或注释表明是有意为之的调用，
    也不报告传入了回调的调用。
match:
  at: call
  pattern: |
    Function(modifier: "async") as function
    where not in_test() and has (FunctionCall as call where is_statement() and belongs_to(function)
      and not has Function and gives_future() and not is_explained())
tests:
  fires:
    - javascript: |
        async function save(order) {}
        async function place(order) { save(order); return order.id; }
    - typescript: class Orders { async save() {} async place() { try { this.save(); } catch { undo(); } } }
    - javascript: |
        import fs from 'node:fs/promises';
        async function f() { fs.writeFile(path, text); }
  silent:
    - javascript: |
        async function save(order) {}
        async function place(order) { await save(order); void save(order); save(order).catch(report); }
    - javascript: |
        function save(order) {}
        async function place(order) { save(order); }
    - javascript: |
        async function notify() {}
        async function place() { notify(); /* The buyer need not wait. */ }
