id: reliability/late-null-test
title: Null check after dereference
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-476]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Check for null before the first use, or remove the check if the value cannot be null.
description: |
  The value is dereferenced before it is checked for null, so either the dereference can fail or the
  check is redundant. The rule reports a variable that is dereferenced on every path to its first
  null check, with no assignment in between.
zh:
  title: 值先被使用，之后才判空
  suggestion: 先判空再使用；如果它不可能为空，就去掉判空。
  description: |
    要么这次使用可能出错，要么判空是多余的。本规则检查这样的变量：
    通往首次判空的每条路径都已对它解引用，且其间没有重新赋值。
match:
  pattern: _ as code where is_used_before_null_test()
tests:
  fires:
    - javascript: |
        function add(rows) {
          const name = `row ${rows.length}`; // ocr-expect
          if (rows === undefined) rows = [];
        }
    - java: "class A { void f(User user) { log(user.name); if (user == null) return; } }"
    - python: |
        def f(user):
            name = user.name
            if user is None:
                return
    - go: |
        package main
        type User struct{ ID int }
        func f(u *User) int { id := u.ID; if u == nil { return 0 }; return id }
  silent:
    - python: |
        def f(node):
            node = node.get("a")
            if node is None:
                return
    - java: "class A { void f(User user, boolean known) { if (known) log(user.name); if (user == null) return; } }"
    - javascript: "function f(rows) { use(rows?.length); if (rows === undefined) return; }"
    - go: |
        package main
        type Node struct{ next *Node }
        func f(n *Node) { use(n.next); for n != nil { n = n.next } }
