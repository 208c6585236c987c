id: reliability/jump-out-of-finally
title: Jump out of `finally` swallows exceptions
languages: [java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-584]
profile: audit
precision: unmeasured
owner: ocr
message: "`{jump}` exits a `finally` block, which discards any exception being thrown"
suggestion: Move the jump below the `try` statement.
description: |
  A `return`, `break` or `continue` in `finally` silently discards whatever the `try` was throwing
  or returning.
zh:
  title: 从 `finally` 中跳出会丢掉异常
  message: "`{jump}` 跳出了 `finally` 块，正在向外抛出的异常会被丢掉"
  suggestion: 把跳转语句移到 `try` 语句之后。
  description: |
    `finally` 中的 `return`、`break` 或 `continue` 会覆盖 `try` 正要抛出的异常或返回的值，
    且不留任何痕迹。
match:
  pattern: Return | Break | Continue as jump where leaves_finally() and not in_test()
tests:
  fires:
    - python: |
        def f():
            try: save()
            finally: return True
    - java: class A { void f() { for (;;) { try { save(); } finally { continue; } } } }
    - javascript: function f() { try { save(); } finally { if (done) return; } }
  silent:
    - python: |
        try: save()
        finally:
            for lock in locks:
                if lock.release(): break
    - java: class A { int f() { try { return save(); } finally { close(); } } }
    - javascript: try { save(); } finally { hooks.forEach(hook => { return hook(); }); }
