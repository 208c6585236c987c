id: maintainability/unconventional-name
title: A name breaks its language's convention
severity: info
category: maintainability
cwe: [CWE-1099]
profile: audit
precision: medium
owner: ocr
message: "this name is not spelled as the language's convention has it"
suggestion: Follow the language's use of capitals and underscores.
description: |
  Readers tell a type from a function by its spelling. The rule reads the names of types and
  functions. It leaves alone variables, type aliases, and names that something else may dictate:
  those of methods that may override, and of declarations with an annotation.
match:
  pattern: |
    (TypeDecl where is_misnamed() and not is TypeDecl(annotations: _) | TypeDecl(form: "alias"))
    | (Function(form: "plain" | "method") where is_misnamed() and not is Function(annotations: _)
      and not parent TypeDecl(bases: _) | Impl(bases: _))
    where not in_test()
tests:
  fires:
    - java: class order_line {}
    - java: class Order { void Add_line() {} }
    - python: "def addLine(): pass"
    - go: |
        package main
        func add_line() {}
    - rust: fn addLine() {}
    - javascript: function add_line() {}
  silent:
    - java: class Order { Order() {} void addLine() {} }
    - python: |
        class Window(QWidget):
            def closeEvent(self): pass
    - go: |
        package main
        type orderLine struct{}
    - rust: "#[no_mangle] fn JNI_OnLoad() {}"
    - javascript: function OrderLine() {}
