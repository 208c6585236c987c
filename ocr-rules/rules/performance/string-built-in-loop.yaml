id: performance/string-built-in-loop
title: String concatenation in a loop
languages: [go, java, python, rust]
severity: low
category: performance-efficiency
cwe: [CWE-1046]
profile: audit
precision: unmeasured
owner: ocr
message: each iteration can copy all of `{text}` to append to it
suggestion: Collect the pieces in a builder or a list, and join them once.
description: |
  Repeated concatenation takes time quadratic in the length of the string. The rule does not report
  a string that is reset in the loop, loops over a fixed list, or appends that do not copy:
  concatenation in JavaScript, and `+=` in Rust.
zh:
  title: 在循环中逐段拼接字符串
  message: "每一轮追加内容时都可能复制整个 `{text}`"
  suggestion: 把片段收集到 builder 或列表中，最后一次性拼接。
  description: |
    耗时与文本长度的平方成正比。不报告在循环中会重置的字符串、遍历固定列表的循环，
    以及不产生复制的追加，即 JavaScript 的拼接和 Rust 的 `+=`。
match:
  pattern: |
    Assign("+=", target: VariableRef as text)
    | Assign("=", target: VariableRef as text, value: (Binary("+") | Template | MacroCall("format") | FunctionCall("Sprintf") where has (_ as text)))
    where text.accumulates_text() and not appends_in_place() and not in_test()
tests:
  fires:
    - java: |
        class A { String f() { String csv = ""; for (Row row : rows) csv += row.id + ","; return csv; } }
    - go: |
        package main
        func f(rows []string) { var csv string; for _, row := range rows { csv = csv + row } }
    - python: |
        def f(rows):
            csv = ""
            for row in rows: csv += f"{row},"
    - rust: fn f() { let mut csv = String::new(); for row in rows { csv = format!("{csv}{row},"); } }
  silent:
    - java: |
        class A { int f() { int sum = 0; for (Row row : rows) sum += row.size; return sum; } }
    - go: |
        package main
        func f(rows []string) { for _, row := range rows { line := "> "; line += row; show(line) } }
    - python: |
        def f(chars):
            word = ""
            for char in chars:
                if char == " ": word = ""
                else: word += char
    - rust: fn f() { let mut csv = String::new(); for row in rows { csv += row; } }
