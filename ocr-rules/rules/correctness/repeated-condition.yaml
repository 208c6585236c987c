id: correctness/repeated-condition
title: Duplicate condition makes a branch unreachable
languages: [go, java, javascript, python, rust]
severity: medium
cwe: [CWE-561]
precision: unmeasured
owner: ocr
message: "an earlier branch tests `{condition}` already, so this one never runs"
suggestion: Correct the condition, or remove the branch.
description: |
  When an `else if` chain has the same condition twice, only the first of the two branches can run.
  The rule does not report conditions that contain calls, since a call may return a different result
  the second time.
zh:
  title: 分支永远不会执行
  message: "前面的分支已经判断过 `{condition}`，此分支永远不会执行"
  suggestion: 改正条件，或删除该分支。
  description: |
    在 `else if` 链中，两个相同的条件只有第一个可能命中。不报告含有调用的条件，
    因为第二次调用的结果可能不同。
match:
  at: condition
  pattern: "If(condition: _ as condition) where repeats_condition() and not condition.is_constant() and not in_test()"
tests:
  fires:
    - python: |
        if kind == "a": one()
        elif kind == "b": two()
        elif kind == 'a': three()  # ocr-expect
    - go: |
        package main
        func f() { if n > 1 { one() } else if n > 1 { two() } }
    - java: class A { void f() { if (a instanceof B) one(); else if (a instanceof B) two(); } }
    - javascript: |
        const size = small ? 1 : small ? 2 : 3;
    - rust: fn f() { if done { one() } else if done { two() } }
  silent:
    - python: |
        if read(): one()
        elif read(): two()
    - go: |
        package main
        func f() { if err := a(); err != nil { one() } else if err := b(); err != nil { two() } }
    - java: class A { void f() { if (ready) one(); if (ready) two(); } }
    - javascript: if (done) one(); else if (step()) two(); else if (done) three();
    - rust: fn f() { if n == 1 { one() } else if n == 2 { two() } }
    - python: |
        def address(client):
            if b"ip" in client: return client[b"ip"].decode()
            elif "ip" in client: return client["ip"]
