id: correctness/self-assignment
title: Variable is assigned to itself
languages: [go, java, javascript, python, rust]
severity: low
cwe: [CWE-1164]
heuristic: true
precision: low
owner: ocr
message: "`{assignment}` changes nothing"
suggestion: Assign to the intended field, or remove the line.
description: |
  A self-assignment has no effect, and is most often `name = name` written instead of
  `this.name = name`. The rule does not report members, since assigning one can run a setter; code
  outside functions, where such a line re-exports a name; or Svelte files, where it signals that the
  value changed.
zh:
  title: 变量赋值给自身
  message: "`{assignment}` 没有任何效果"
  suggestion: 改为给本来要赋值的字段赋值，或删除这一行。
  description: |
    最常见的情况是把 `this.name = name` 写成了 `name = name`。不报告成员的自赋值，
    因为它可能触发 setter；也不报告函数之外的代码，那里的这种写法用于重新导出名称。在 Svelte 中，
    这种写法用于通知值已变化。
match:
  pattern: |
    Assign("=", target: VariableRef as name, value: _ as name) as assignment
    where parent Block and inside Function and not is_explained() and not in_test() and not path_matches(/\.svelte$/)
fix:
  - { languages: [java], when: 'Assign where inside Function(form: "constructor")', with: this.$name = $name }
  - { languages: [python], when: 'Assign where inside Function("__init__")', with: self.$name = $name }
tests:
  fires:
    - python: |
        def __init__(self, size): size = size
    - go: |
        package main
        func f(n int) { n = n }
    - java: class A { int size; A(int size) { size = size; } }
      fixed: class A { int size; A(int size) { this.size = size; } }
    - javascript: function f(size) { size = size; }
    - rust: |
        fn f(mut n: u8) { n = n; }
  silent:
    - python: |
        def make(model):
            class Meta:
                model = model
    - go: |
        package main
        func f() { for _, n := range all { n := n; use(n) } }
    - java: class A { int size; A(int size) { this.size = size; } }
    - javascript: function reload() { frame.src = frame.src; }
    - rust: |
        fn f(n: u8) { let n = n; }
