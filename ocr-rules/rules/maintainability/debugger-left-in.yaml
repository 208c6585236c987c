id: maintainability/debugger-left-in
title: A debugging aid is left in the code
languages: [go, javascript, python, rust]
severity: medium
category: maintainability
cwe: [CWE-489]
message: "`{call}` is a debugging aid that will run in production"
suggestion: Remove it.
description: |
  A breakpoint stops the program, and `dbg!` prints whatever it is given. One that a condition
  guards is taken for a feature.
match:
  pattern: Concept("debugger") as call where not is_conditional() and not in_test()
tests:
  fires:
    - python: import pdb; pdb.set_trace()
    - go: |
        package main
        import "runtime"
        func f() { runtime.Breakpoint() }
    - javascript: function f() { debugger; }
    - rust: fn f() { dbg!(total); }
  silent:
    - python: |
        def f(breakpoint): breakpoint()
    - go: |
        package main
        func f() { editor.Breakpoint() }
    - javascript: if (options.pause) debugger;
    - rust: fn f() { debug!("{total}"); }
