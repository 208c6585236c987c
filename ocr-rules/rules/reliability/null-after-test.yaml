id: reliability/null-after-test
title: A value is used after a test has let null through
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-476]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Handle the null case before this line, or drop the test if it cannot be null.
description: |
  The function itself says that the value may be null, and then uses it on that very path. The value
  is a variable, a field or a getter. The rule is silent once a call may have set it or refused it,
  and behind a test that may stand in for a null check.
zh:
  title: 判空没有拦住空值，随后仍使用了它
  suggestion: 在这一行之前处理空值；如果它不可能为空，就去掉判空。
  description: |
    函数自己的判断表明该值可能为空，却恰好在这条路径上使用了它。该值可以是变量、字段或 getter。
    如果其间有调用可能给它赋了值或拒绝了空值，或前面有可能起到判空作用的条件，则不报告。
match:
  pattern: _ as code where is_used_after_null_test()
tests:
  fires:
    - go: |
        package main
        type Policy struct{ Attempts int }
        func f(p *Policy, n int) {
          if p == nil && n > 0 { p = &Policy{} }
          p.Attempts = n // ocr-expect
        }
    - java: "class A { void f(Item item) { if (item.getFeed() != null) save(); put(item.getFeed().getId()); } }"
    - python: |
        import logging
        def f(user):
            if user is None:
                logging.error("no user")
            return user.name
    - javascript: "function f(order) { if (order !== null) { count++; } return order.id; }"
    - javascript: |
        function f(user) { if (user && user.image) { draw(); } else { label(user.name); } }
  silent:
    - go: |
        package main
        type Policy struct{ Attempts int }
        func f(p *Policy, n int) { if p == nil || n > 0 { p = &Policy{} }; p.Attempts = n }
    - java: "class A { void f(Filter filter) { for (Row row : rows) { if (filter == null) add(row); else filter.accept(row); } } }"
    - python: |
        def f(self, form):
            if form is None:
                self.fail_login("no form")
            return form.fields
    - javascript: |
        let dialog = null;
        function show() { if (dialog === null) { createDialog(); } dialog.open(); }
    - javascript: |
        function f(text) { if (text) { draw(); } else { label(text.length); } }
