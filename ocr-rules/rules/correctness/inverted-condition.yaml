id: correctness/inverted-condition
title: Inverted condition
severity: medium
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Negate the condition.
description: |
  The condition is the opposite of what was intended, so the code runs exactly when it should not.
  The rule reports a guard clause that is not negated when at least four others with the same check
  in the file are. It also reports a variable that is used only in the branch where it is known to
  be empty.
zh:
  title: 条件写反了
  suggestion: 把条件取反。
  description: |
    代码恰好在不该执行的时候执行。本规则报告两种情况：文件中至少另有四处相同的前置检查都取了反，
    唯独此处没有；变量唯一一次被使用，正是在已判定它为空的分支里。
match:
  pattern: _ as code where is_inverted()
tests:
  fires:
    - javascript: |
        function a(data) { if (!isValid(data)) return; use(data); }
        function b(data) { if (!isValid(data)) return; use(data); }
        function c(data) { if (!isValid(data)) return; use(data); }
        function d(data) { if (!isValid(data)) return; use(data); }
        function e(data) { if (isValid(data)) return; use(data); } // ocr-expect
    - go: |
        package main
        func f() { kind := guess(); if kind == "" { set("Type", kind) } }
    - python: |
        def f():
            user = find()
            if user is None:
                greet(user)
  silent:
    - javascript: |
        function a(data) { if (!isValid(data)) return; use(data); }
        function b(data) { if (!isValid(data)) return; use(data); }
        function c(data) { if (!isValid(data)) return; use(data); }
        function d(data) { if (!isValid(data)) return; use(data); }

    - go: |
        package main
        func f() { kind := guess(); if kind != "" { set("Type", kind) } }
    - python: |
        def f():
            user = find()
            if user is None:
                raise Missing(user)
