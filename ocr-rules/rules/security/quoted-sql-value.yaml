id: security/quoted-sql-value
title: Function parameter inserted between quotes in SQL
severity: medium
category: security
cwe: [CWE-89]
asvs: [V1.2]
precision: low
heuristic: true
yields_to: [security/sql-injection, security/library-sql-injection]
owner: ocr
message: "`{source}` is inserted between quotes in an SQL statement, so a quote in it changes the statement"
suggestion: Pass the value as a bound parameter.
description: |
  A value inserted between quotes is data that could be a bound parameter, and a quote in it allows
  SQL injection. The rule reports this even if no request data is known to reach it, since ocr may
  not see the caller. It does not report numbers, or values that are escaped or validated.
zh:
  title: 参数被拼入 SQL 的引号之间
  message: "`{source}` 被拼入 SQL 语句的引号之间，其中若含引号就会改变语句"
  suggestion: 用绑定参数传入该值。
  description: |
    引号说明该值是数据，完全可以使用绑定参数，而值中的引号会造成 SQL 注入。调用方可能不在可见范围内，
    所以本规则不要求有请求数据流入。不报告数字，以及已转义或已校验的值。
match:
  taint:
    sources:
      - |
        Param(pattern: Bind) where parent (Function(form: "plain" | "method") where has StringLiteral(/(?i)(=|like)\s*'%?($|%s|\{)/))
          and not in_test() and not path_matches(/(?i)(^|\/)(migrat|scripts?\/|examples?\/)/)
    sinks:
      - |
        VariableRef | Member | Index | FunctionCall
        where text_before_matches(/(?is)\b(where|and|or|set)\s+[\w.`"()?]+\s*(=|like)\s*'%?$/)
          and function_has_text(/(?is)\b(select\s.*\bfrom|update\s.*\bset|delete\s+from)\b/)
      - |
        VariableRef | Member | Index | FunctionCall
        where text_before_matches(/(?i)(=|like)\s*'%?$/) and inside Concept("sql.text" | "sql.fragment" | "sql.if-text")
    sanitizers: ['Concept("sql.escaped")', 'FunctionCall where name_matches(/escape|quote/) and is_external()']
    metacharacters: ["'"]
    options: [nearby-only]
tests:
  fires:
    - java: |
        class A { String f(String name) { return "SELECT id FROM users WHERE name = '" + name + "'"; } }
    - python: |
        def f(db, name): return db.run("SELECT id FROM users WHERE age > %d AND name LIKE '%s'" % (18, name))
    - go: |
        package main
        import "fmt"
        func f(name string) string { return fmt.Sprintf("DELETE FROM users WHERE name = '%s'", name) }
    - rust: |
        fn f(name: &str) -> String { format!("SELECT id FROM users WHERE name = '{}'", name) }
    - javascript: |
        function f(user) { return `UPDATE users SET name = '${user.name}'`; }
  silent:
    - java: |
        class A { String f(long id) { return "SELECT name FROM users WHERE id = '" + id + "'"; } }
    - python: |
        def f(db, name):
            name = name.replace("'", "''")
            return db.run(f"SELECT id FROM users WHERE name = '{name}'")
    - javascript: |
        function f(name) { return `no user, or name = '${name}' is wrong`; }
