id: correctness/uncalled-function
title: Function is referenced but not called
severity: medium
cwe: [CWE-480]
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Call the function, or use the intended variable.
description: |
  A function that is named without being called never runs, and as a condition it is always true.
  The rule reports a method used as a condition or as a statement on its own, and a function used in
  arithmetic.
zh:
  title: 把函数本身当成了它的返回值
  suggestion: 调用它，或改用本来要用的变量。
  description: |
    该函数不会执行，用作条件时则恒为真。本规则报告被用作条件或单独作为一条语句的方法，
    以及参与算术运算的函数。
match:
  pattern: _ as code where is_uncalled()
tests:
  fires:
    - python: |
        class A:
            def is_ready(self): return False
            def run(self):
                if self.is_ready: go()
    - python: |
        def f(seconds):
            mins = seconds // 60
            return seconds - min * 60
    - go: |
        package main
        func f(fd File) { if bad { _ = fd.Close; return }; fd.Close() }
  silent:
    - python: |
        class A:
            @property
            def is_ready(self): return False
            def run(self):
                if self.is_ready: go()
    - python: "def f(seconds, min): return seconds - min * 60"
    - javascript: "class A { close() {} end() { if (this.close) this.close(); } }"
