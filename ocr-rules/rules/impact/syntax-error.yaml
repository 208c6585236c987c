id: impact/syntax-error
title: File no longer parses
severity: medium
category: functional-suitability
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Fix the syntax error.
description: |
  The file parsed before this change and no longer does. The finding is heuristic, because ocr's
  parser may not support the language's newest syntax.
zh:
  title: 文件无法再解析
  suggestion: 修正语法。
  description: |
    该文件在变更前可以解析，变更后不能。解析器可能还不支持该语言的新语法，所以此结论基于推测。
match:
  pattern: _ as code where stops_parsing()
tests:
  fires:
    - old/a.py: "def f(): pass"
      a.py: "def f(: pass"
    - old/a.js: "f(1);"
      a.js: "f(1;"
    - old/a.go: |
        package a
        func f() {}
      a.go: |
        package a
        func f() { if }
  silent:
    - old/a.py: "def f(: pass"
      a.py: "def g(: pass"
    - old/a.js: "f(1);"
      a.js: "f(2);"
    - old/a.py: "a = 1"
      a.py: |
        <<<<<<< HEAD
        a = 1
