id: maintainability/deprecated-symbol
title: Use of a deprecated symbol
severity: low
category: maintainability
cwe: [CWE-477]
profile: audit
precision: unmeasured
owner: ocr
message: "`{name}` is deprecated"
suggestion: Use the replacement named in its deprecation note.
description: |
  Each new use of a deprecated symbol makes it harder to remove. The rule reads the project's own
  deprecation markers: an annotation, or a comment line that starts with `Deprecated:` or
  `@deprecated`. It does not report uses in the symbol's own file, uses in code that is itself
  deprecated, or a method that also has a non-deprecated overload.
zh:
  title: 使用了项目中已弃用的符号
  message: "`{name}` 已弃用"
  suggestion: 改用弃用说明中给出的替代方案。
  description: |
    每多一处使用，它就更难移除。本规则识别项目自己的弃用标记：注解，
    或以 `Deprecated:`、`@deprecated` 开头的注释行。不报告该符号所在的文件、本身已弃用的代码，
    以及还有未弃用重载的方法。
match:
  pattern: |
    FunctionCall(function: VariableRef as name) | New(type: _ as name) | (Member as name)
    where name.uses_deprecated() and not in_test()
tests:
  fires:
    - Prices.java: class Prices { @Deprecated static int old() { return 1; } }
      Shop.java: class Shop { int f() { return Prices.old(); } }
    - old.go: |
        package shop
        // Total adds the prices.
        //
        // Deprecated: Use Sum.
        func Total() int { return 1 }
      main.go: |
        package shop
        func f() { Total() }
    - old.ts: |
        /** @deprecated Use sum. */
        export const total = () => 1;
      main.ts: |
        import { total } from './old';
        total();
    - old.py: |
        from warnings import deprecated
        @deprecated("Use add")
        def total(): pass
      main.py: |
        from old import total
        total()
    - Cargo.toml: "[package]\nname = \"shop\""
      src/old.rs: "#[deprecated] pub fn total() {}"
      src/lib.rs: "mod old; fn f() { old::total(); }"
  silent:
    - Prices.java: class Prices { @Deprecated static int of() { return 1; } static int of(int id) { return id; } }
      Shop.java: class Shop { int f() { return Prices.of(2); } }
    - old.go: |
        package shop
        // Sum replaces what is Deprecated: Total.
        func Sum() int { return 1 }
      main.go: |
        package shop
        func f() { Sum() }
    - old.ts: |
        /** @deprecated Use sum. */
        export function total() {}
      main.ts: |
        import { total } from './old';
        /** @deprecated */
        export function grandTotal() { total(); }
    - python: |
        from warnings import deprecated
        @deprecated("Use add")
        def total(): pass
        total()
    - Cargo.toml: "[package]\nname = \"shop\""
      src/old.rs: "#[deprecated] pub fn total() {} pub fn sum() {}"
      src/lib.rs: "mod old; fn f() { old::sum(); }"
