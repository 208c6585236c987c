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
