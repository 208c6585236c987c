id: maintainability/debugger-left-in
title: Leftover debugging statement
severity: medium
category: maintainability
cwe: [CWE-489]
heuristic: true
precision: low
owner: ocr
message: "`{call}` is a debugging aid that will run in production"
suggestion: Remove it.
description: |
  A leftover breakpoint stops the program, and `dbg!` prints whatever it is given. The rule does not
  report one under a condition, which it treats as intentional.
zh:
  title: 代码中遗留了调试语句
  message: "`{call}` 是调试语句，会在生产环境中执行"
  suggestion: 删除它。
  description: |
    断点会让程序停住，`dbg!` 会打印传给它的任何内容。受条件控制的调试语句视为有意提供的功能。
match:
  pattern: Concept("debugger") as call where not is Annotation and not inside Annotation and not is_conditional() and not in_test()
fix:
  - languages: [rust]
    when: 'MacroCall(arguments: [_ as value]) where not parent Block and not value is Binary | Unary | Cast | Range'
    with: $value
    safe: true
  - languages: [javascript, python]
    when: 'Opaque | FunctionCall(arguments: []) where parent (File | Block(items: [_, _, ...]))'
    with: ""
    safe: true
tests:
  fires:
    - python: import pdb; pdb.set_trace()
    - go: |
        package main
        import "runtime"
        func f() { runtime.Breakpoint() }
    - javascript: function f() { debugger; }
    - rust: fn f() { dbg!(total); }
    - rust: fn f() { let sum = dbg!(total) + 1; }
      fixed: fn f() { let sum = total + 1; }
    - python: "def f():\n    breakpoint()\n    pay()\n"
      fixed: "def f():\n    pay()\n"
    - javascript: "function f() {\n  debugger;\n  pay();\n}"
      fixed: "function f() {\n  pay();\n}"
  silent:
    - python: |
        def f(breakpoint): breakpoint()
    - go: |
        package main
        func f() { editor.Breakpoint() }
    - javascript: if (options.pause) debugger;
    - rust: fn f() { debug!("{total}"); }
    - rust: "#[derive(Dbg)] struct Source { #[dbg(skip)] tiles: Tiles }"
