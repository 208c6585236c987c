id: correctness/copy-paste-slip
title: Copy-paste error leaves a name unchanged
severity: medium
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Replace the name with the one that the copied code should use.
description: |
  The copied code still uses a name from the original, so it works on the wrong value. The rule
  reports four patterns: one variable is assigned but the previous one is checked again; one
  variable is checked but a different one gets the default; one variable is checked for null but a
  similar one is used; and, in a table whose values are named after their rows, a value repeats the
  row above.
zh:
  title: 复制来的代码漏改了名称
  suggestion: 改用这份副本应该使用的名称。
  description: |
    复制出的代码操作的是错误的值。本规则报告以下写法：给一个变量赋值后，检查的却仍是前一个变量；
    默认值没有赋给被检查的变量，而是赋给了另一个；对一个变量判空，随后使用的却是与它相似的另一个；
    表中各项的值都按所在行命名，某一项却与上一行重复。
match:
  pattern: _ as code where keeps_copied_name()
tests:
  fires:
    - go: |
        package main
        func f() {
          hide = args()
          if len(hide) == 0 { return }
          index = args()
          if len(hide) == 0 { return } // ocr-expect
        }
    - python: |
        if end is None:
            start = 0
        if end is None:
            end = 9
    - java: "class A { void f() { Version cr = ZERO; Release curr = find(); if (cr != null) { cr = curr.version; } } }"
    - java: "enum E { FULL(R.full), LOST(R.lost), DENIED(R.denied), TOO_BIG(R.denied); }"
  silent:
    - go: |
        package main
        func f() {
          hide = args()
          if len(hide) == 0 { return }
          index = args()
          if len(index) == 0 { return }
        }
    - python: |
        if start is None:
            start = 0
        if end is None:
            end = 9
    - java: "enum E { FULL(R.full), LOST(R.lost), DENIED(R.denied), ODD(R.unknown), ODDER(R.unknown); }"
