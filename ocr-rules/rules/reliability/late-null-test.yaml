id: reliability/late-null-test
title: A value is used before it is tested for null
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-476]
precision: medium
owner: ocr
message: "{code.fault}"
suggestion: Test it first, or drop the test if it cannot be null.
description: |
  Either the use can fail, or the test is of no use. The rule looks at a variable that every path to
  its first test has already reached into, with no assignment between.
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
