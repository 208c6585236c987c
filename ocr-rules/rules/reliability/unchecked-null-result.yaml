id: reliability/unchecked-null-result
title: Nullable result used without a null check
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-476]
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Handle the case where nothing is found.
description: |
  The function returns null when it finds nothing, and most of its other callers check for that, but
  this one does not. The rule covers the project's own functions, and the finding is heuristic,
  because this caller may know that the result exists. The rule also reports a value that falls back
  to null, as in `a || null`, and that finding is not heuristic. It does not report a caller that
  has already made the same call or checked its arguments.
zh:
  title: 可能为空的返回值未经判空就使用
  suggestion: 处理查不到结果的情况。
  description: |
    项目中的这个函数在查不到结果时返回空值，其他调用方大多会判空。此调用方也许能确定结果不为空，
    所以此结论基于推测。像 `a || null` 这样以空值兜底的值，则不属于推测。
    如果调用方之前已就同一对象做过检查，则不报告。
match:
  pattern: _ as code where uses_nullable_result()
tests:
  fires:
    - python: |
        def find(code):
            for it in ALL:
                if it.code == code: return it
            return None
        def label(code):
            coupon = find(code)
            return coupon.name if coupon else ""
        def price(code):
            return find(code).percent  # ocr-expect
    - javascript: "function f(contact) { let phone = contact.phone || null; phone = phone.trim(); }"
    - java: |
        class A {
          Repo find(String name) { if (!all.has(name)) return null; return all.at(name); }
          void a(String name) { Repo r = find(name); if (r == null) return; }
          void b(String name) { Repo r = find(name); r.open(); } // ocr-expect
        }
    - go: |
        package main
        type Row struct{ id int }
        func find(id int) *Row { for _, r := range rows { if r.id == id { return r } }; return nil }
        func has(id int) bool { return find(id) != nil }
        func get(id int) int { return find(id).id }
  silent:
    - python: |
        def find(code):
            for it in ALL:
                if it.code == code: return it
            return None
        def price(code): return find(code).percent
    - javascript: "function f(contact) { const phone = contact.phone || null; return phone && phone.trim(); }"
    - java: |
        class A {
          String trim(String text) { if (text == null) return null; return text.strip(); }
          boolean a(String text) { return trim(text) == null; }
          int b(String text) { return trim(text).length(); }
        }
    - go: |
        package main
        type Row struct{ id int }
        func find(id int) *Row { for _, r := range rows { if r.id == id { return r } }; return nil }
        func get(id int) int { if find(id) == nil { return 0 }; return find(id).id }
    - python: |
        def find(key):
            if key not in ALL: return None
            return ALL[key]
        def a(key):
            if find(key) is None: return
        def b(key):
            if find(key) is None: return
        def c(key):
            found = find(key)
            return found.get("state") if isinstance(found, dict) else None
