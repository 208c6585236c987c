id: correctness/constant-condition
title: A condition always comes out the same
severity: medium
cwe: [CWE-571]
precision: high
owner: ocr
message: "{code.fault}"
suggestion: Write the test that was meant.
description: |
  One of its branches never runs. The rule reports `typeof` compared with what it never gives, one
  value compared with two constants in a way that is always true or always false, a bare text as an
  alternative, and a `!` that binds before a comparison.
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
