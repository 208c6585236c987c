id: performance/string-built-in-loop
title: A string is joined piece by piece in a loop
languages: [go, java, python, rust]
severity: low
category: performance-efficiency
cwe: [CWE-1046]
profile: audit
precision: low
owner: ocr
message: "each round can copy all of `{text}` to add to it"
suggestion: Collect the pieces in a builder or a list, and join them once.
description: |
  The time grows with the square of the text's length. The rule leaves alone a string that the loop
  starts afresh, loops over a fixed list, and appending that does not copy: JavaScript's, and
  Rust's `+=`.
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
