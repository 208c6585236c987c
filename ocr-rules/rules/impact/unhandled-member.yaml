id: impact/unhandled-member
title: New enum member is not handled
severity: medium
category: functional-suitability
cwe: [CWE-478]
heuristic: true
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Add a case for it.
description: |
  This `switch`, `match` or `if` chain handles every other member of the enum, but does nothing or
  fails for the new one. The rule does not report it if a default branch handles the remaining
  members without failing.
zh:
  title: 枚举的新成员没有得到处理
  suggestion: 为它添加一个分支。
  description: |
    某个匹配语句或 `if` 链处理了其他所有成员，遇到新成员却什么也不做，或直接出错。
    如果默认分支会照常处理其余成员，则不报告。
match:
  pattern: _ as code where misses_new_member()
tests:
  fires:
    - old/Kind.java: "enum Kind { A, B }"
      Kind.java: "enum Kind { A, B, C }"
      Use.java: "class Use { void f(Kind k) { switch (k) { case A: a(); break; case B: b(); } } }"
    - old/kind.py: |
        from enum import Enum
        class Kind(Enum):
            A = 1
            B = 2
      kind.py: |
        from enum import Enum
        class Kind(Enum):
            A = 1
            B = 2
            C = 3
      use.py: |
        from kind import Kind
        def f(k):
            if k == Kind.A: a()
            elif k == Kind.B: b()
            else: raise ValueError(k)
    - old/kind.go: |
        package a
        type Kind int
        const (
          A Kind = iota
          B
        )
      kind.go: |
        package a
        type Kind int
        const (
          A Kind = iota
          B
          C
        )
      use.go: |
        package a
        func f(k Kind) { switch k { case A: a(); case B: b() } }
    - old/lib.rs: "enum Kind { A, B }"
      lib.rs: |
        enum Kind { A, B, C }
        fn f(k: Kind) { match k { Kind::A => a(), Kind::B => b(), _ => unreachable!() } }
    - old/lib.rs: "enum Kind { A(u8), B { code: u8 } }"
      lib.rs: |
        enum Kind { A(u8), B { code: u8 }, C }
        fn f(k: Kind) { match k { Kind::A(_) => a(), Kind::B { .. } => b(), _ => unreachable!() } }
  silent:
    - old/Kind.java: "enum Kind { A, B }"
      Kind.java: "enum Kind { A, B, C }"
      Use.java: "class Use { void f(Kind k) { switch (k) { case A: a(); break; case B: b(); break; default: other(); } } }"
    - old/Kind.java: "enum Kind { A, B, C }"
      Kind.java: "enum Kind { A, B, C, D }"
      Use.java: "class Use { void f(Kind k) { switch (k) { case A: a(); break; case B: b(); } } C c; }"
    - old/kind.ts: "export enum Kind { A, B }"
      kind.ts: |
        export enum Kind { A, B, C }
        switch (k) { case Kind.A: case Kind.B: case Kind.C: run(); }
    - old/lib.rs: "enum Kind { A, B }"
      lib.rs: |
        enum Kind { A, B, C(String), D { code: u8 } }
        fn f(k: Kind) { match k { Kind::A => a(), Kind::B | Kind::C(_) => b(), Kind::D { .. } => d() } }
