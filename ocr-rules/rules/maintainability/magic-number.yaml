id: maintainability/magic-number
title: Magic number
severity: info
category: maintainability
cwe: [CWE-1106]
profile: audit
precision: unmeasured
owner: ocr
message: "nothing says what `{number}` stands for"
suggestion: Replace the number with a named constant.
description: |
  A number with no name does not tell the reader why it has that value, or where else it must
  change. The rule checks the operands of comparisons, multiplications and divisions in functions.
  It does not report numbers below 11, powers of ten, common units of time, size and angle, HTTP
  status codes, bit patterns, numbers in hash functions, or any statement with a comment.
zh:
  title: 使用了魔法数字
  message: "看不出 `{number}` 代表什么"
  suggestion: 把它定义为具名常量。
  description: |
    后来的读者无从知道为什么是这个数，也不知道还有哪里要一起修改。
    本规则检查函数中比较、乘法和除法的操作数。不报告小于 11 的数、10 的幂，
    时间、大小和角度的常用单位，以及 HTTP 状态码、位模式、哈希函数和任何带注释的语句。
match:
  at: number
  pattern: |
    NumberLiteral as number
    where parent Binary("==" | "===" | "!=" | "!==" | "<" | "<=" | ">" | ">=" | "*" | "/")
      and not source_matches(/^(0[xXbBoO0-9]|([0-9]|1[0_]*)(\.0*)?([a-zA-Z_][a-z0-9]*)?$|1e|0?\.5[fF]?$)/)
      and not equals(12, 16, 24, 32, 60, 64, 128, 180, 255, 256, 360, 365, 1024, 3600, 60000, 65536, 86400, 3600000, 86400000)
      and not parent (_ where source_matches(/[Ss]tatus|[Cc]ode/) and has NumberLiteral(/^[1-5][0-9][0-9]$/))
      and inside Function and not inside (VarDecl | Assign | Arg | Pair where not has VariableRef(/[a-z]/) | Member)
      and not inside Function(/[Hh]ash/) and not is_explained() and not in_test()
tests:
  fires:
    - java: class A { boolean f(int age) { return age >= 67; } }
    - python: "def gross(net): return net * 1.19"
    - go: |
        package main
        func f(name string) bool { return len(name) > 47 }
    - rust: "fn f(tries: u32) -> bool { tries == 17 }"
    - javascript: const f = (weight) => weight / 2.205;
  silent:
    - java: class A { static final int RETIREMENT = 67; boolean f(int age) { return age >= RETIREMENT; } }
    - python: "def ok(response): return response.status_code == 204"
    - go: |
        package main
        func f(bytes int) int { return bytes / 1024 * 2 }
    - rust: "fn f() { let limit = 45 * 60; }"
    - javascript: const f = (weight) => weight / 2.205; // Pounds to kilograms.
