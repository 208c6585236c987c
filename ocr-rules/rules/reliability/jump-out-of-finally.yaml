id: reliability/jump-out-of-finally
title: A jump out of `finally` drops the error
languages: [java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-584]
profile: audit
precision: low
owner: ocr
message: "`{jump}` leaves a `finally` block, which drops any error that was on its way out"
suggestion: Move the jump below the `try` statement.
description: |
  A `return`, `break` or `continue` in `finally` replaces whatever the `try` was throwing or
  returning, and leaves no trace of it.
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
