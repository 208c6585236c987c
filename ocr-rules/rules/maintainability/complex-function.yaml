id: maintainability/complex-function
title: High cyclomatic complexity
severity: info
category: maintainability
cwe: [CWE-1121]
profile: audit
precision: unmeasured
owner: ocr
message: "this function has a cyclomatic complexity above 15"
suggestion: Extract parts of the function into named functions, or use early returns.
description: |
  Every extra path through a function is one more to understand and to test. Complexity starts at
  one and adds one for each branch, loop, case, exception handler, `&&` and `||`. Nested functions
  are counted separately, and cases that share a body count once.
zh:
  title: 函数的执行路径过多
  message: "此函数的圈复杂度超过 15"
  suggestion: 把部分逻辑提取为具名函数，或提前返回。
  description: |
    每多一条路径，就多一份阅读和测试的负担。计数从 1 开始，
    每个分支、循环、case、异常处理、`&&` 和 `||` 各加 1。嵌套函数单独计数，
    共用同一段代码的多个 case 只计一次。
match:
  pattern: Function where complexity_over(15) and not in_test()
tests:
  fires:
    - java: class A { boolean f() { return a && b && c && d && e && f && g && h && i && j && k && l && m && n && o && p && q; } }
    - python: "def f(): return a or b or c or d or e or f or g or h or i or j or k or l or m or n or o or p or q"
    - go: |
        package main
        func f() { for range rows { if a && b && c && d && e && f && g && h && i && j && k && l && m && n { return } } }
    - javascript: const f = () => a && b && c && d && e && f && g && h && i && j && k && l && m && n && o && p && q;
    - rust: fn f() -> bool { a && b && c && d && e && f && g && h && i && j && k && l && m && n && o && p && q }
  silent:
    - java: class A { boolean f() { return a && b && c && d && e && f && g && h && i && j && k && l && m && n && o; } }
    - python: "def f(): return lambda: a or b or c or d"
    - go: |
        package main
        func f() { if a && b && c && d && e && f && g && h && i { go func() { use(a && b && c && d && e && f && g && h && i) }() } }
    - javascript: "function f() { switch (n) { case 0: case 1: case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: case 11: case 12: case 13: case 14: case 15: return 1; } }"
    - rust: fn f() -> bool { a && b && c && d }
