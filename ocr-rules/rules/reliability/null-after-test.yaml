id: reliability/null-after-test
title: Null dereference after an incomplete null check
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-476]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Handle the null case before this line, or remove the check if the value cannot be null.
description: |
  The function's own check shows that the value may be null, yet the value is dereferenced on the
  path where it is null. The value can be a variable, a field or a getter. The rule does not report
  a use after a call that may have set the value or rejected null, or under a condition that may act
  as a null check.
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
    - java: |
        class A {
          void show(Media media) {
            menu.setVisible(media != null && media.isShared());
            link.setText(media.getWebsite());
          }
        }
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
    - java: |
        class A {
          int count(java.util.List<String> names) {
            Checks.require(null != names && !names.isEmpty(), "no names");
            return names.size();
          }
        }
    - java: |
        class A {
          int count(java.util.List<String> names) {
            Alerts.throwIfTrue(names == null || names.isEmpty(), "no names");
            return names.size();
          }
        }
