id: maintainability/unconventional-name
title: Name breaks the language's naming convention
severity: info
category: maintainability
cwe: [CWE-1099]
profile: audit
precision: unmeasured
owner: ocr
message: this name does not follow the language's naming convention
suggestion: Follow the language's convention for capitals and underscores.
description: |
  Readers rely on naming conventions to tell a type from a function. The rule checks the names of
  types and functions. It does not report variables, type aliases, or names that may be dictated
  elsewhere: methods that may be overrides, and declarations with an annotation.
zh:
  title: 命名不符合语言惯例
  message: "此名称不符合该语言的命名惯例"
  suggestion: 遵循该语言对大小写和下划线的约定。
  description: |
    读者靠名称的写法来区分类型和函数。本规则检查类型名和函数名。不报告变量、类型别名，
    以及可能由别处决定的名称，即可能是重写的方法和带注解的声明的名称。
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
