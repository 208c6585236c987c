id: correctness/identical-operands
title: Identical operands on both sides of an operator
languages: [go, java, javascript, python, rust]
severity: medium
cwe: [CWE-1025]
heuristic: true
precision: medium
owner: ocr
message: both sides of `{operation}` are the same, so one of them is probably a mistake
suggestion: Change the side that was meant to be something else, or remove it.
description: |
  Identical operands are usually a copy-paste error in which one side was not updated. The rule does
  not report `x != x` or `x == x` on a plain variable, since those check for NaN.
zh:
  title: 运算符两侧相同
  message: "`{operation}` 两侧相同，其中一侧很可能是笔误"
  suggestion: 改正写错的一侧，或删除它。
  description: |
    这通常是复制了一行代码却没有改完。对普通变量的 `x != x` 和 `x == x` 用于判断 NaN，不会报告。
match:
  pattern: |
    Binary("&&" | "||" | "<" | ">" | "<=" | ">=", left: _ as side, right: _ as side)
    | Binary("==" | "===", left: Member as side, right: _ as side)
    as operation
    where side.is_pure() and not side.is_constant() and not in_test() and not inside MacroCall
tests:
  fires:
    - python: ok = a.size == a.size
    - go: |
        package main
        var ok = x > 0 && x > 0
    - java: class A { boolean f() { return this.id == this.id; } }
    - javascript: if (user.admin || user.admin) grant();
    - rust: fn f() -> bool { start <= start }
  silent:
    - python: is_nan = x != x
    - go: |
        package main
        var ok = <-done && <-done
    - java: class A { boolean f() { return this.id == other.id; } }
    - javascript: if (next() || next()) grant();
    - javascript: if (a === null || a === undefined) fail();
    - rust: fn f() -> bool { x == x }
