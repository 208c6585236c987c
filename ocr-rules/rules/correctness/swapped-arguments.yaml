id: correctness/swapped-arguments
title: Swapped arguments
severity: medium
cwe: [CWE-683]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Pass the arguments in the order of the parameters, or explain the order in a comment.
description: |
  Each of the two arguments is named after the other one's parameter, so they are probably in the
  wrong order. The rule checks calls to the project's own functions. It does not report short names,
  recursive calls, a function that makes the call in both orders, or a call with a comment.
zh:
  title: 两个参数传反了
  suggestion: 按形参的顺序传入，或在注释中说明为什么不这样传。
  description: |
    调用项目中的函数时，两个实参各自与对方位置的形参同名。
    不报告短名称、递归调用、两种顺序都调用过的函数，以及带注释的调用。
match:
  pattern: _ as code where swaps_arguments()
tests:
  fires:
    - python: |
        def url(artist, title): pass
        def f(artist, title): return url(title, artist)
    - java: "class A { void commit(String group, String topic) {} void f(Message m) { commit(m.getTopic(), m.getGroup()); } }"
    - rust: |
        fn size(width: u8, height: u8) {}
        fn f(it: Area) { size(it.height, it.width); }
    - rust: |
        struct Screen;
        impl Screen { fn resize(&self, width: u32, height: u32) {} }
        fn f(width: u32, height: u32) { Screen.resize(height, width); }
  silent:
    - python: |
        def url(artist, title): pass
        def f(artist, title): return url(artist, title) or url(title, artist)
    - python: |
        def url(artist, title): pass
        def f(artist, title): return retry(url(artist, title), lambda: url(title, artist))
    - go: |
        package main
        func less(a, b int) bool { return a < b }
        func more(a, b int) bool { return less(b, a) }
    - rust: |
        fn size(width: u8, height: u8) {}
        fn f(it: Area) {
          // The page is turned.
          size(it.height, it.width);
        }
