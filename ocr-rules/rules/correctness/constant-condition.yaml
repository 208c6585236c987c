id: correctness/constant-condition
title: Condition is always true or always false
severity: medium
cwe: [CWE-571]
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Correct the condition so that it checks what was intended.
description: |
  The condition always has the same result, so one of its branches never runs. The rule reports
  `typeof` compared with a value that it never returns, one value compared with two constants so
  that the result is fixed (`n != 1 || n != 2`), a bare string as an alternative
  (`kind == "a" or "b"`), and a `!` that is applied before a comparison (`!rows.length === 0`).
zh:
  title: 条件恒为真或恒为假
  suggestion: 按本意改写条件。
  description: |
    其中一个分支永远不会执行。本规则报告以下写法：`typeof` 与它不可能返回的值比较；
    同一个值与两个常量比较，结果恒真或恒假；把字符串字面量单独用作“或”的一项；`!` 先于比较运算结合。
match:
  pattern: _ as code where never_varies()
tests:
  fires:
    - javascript: "if (typeof id == undefined) fail();"
    - python: 'if kind == "a" or "b": run()'
    - go: |
        package main
        func f(n int) bool { return n != 1 || n != 2 }
    - javascript: "if (!rows.length === 0) fail();"
  silent:
    - javascript: 'if (typeof id === "undefined") fail();'
    - python: 'name = kind == 1 and title or "none"'
    - go: |
        package main
        func f(n int) bool { return n != 1 && n != 2 }
