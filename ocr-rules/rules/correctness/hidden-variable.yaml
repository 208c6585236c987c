id: correctness/hidden-variable
title: Shadowed variable is declared instead of assigned
languages: [go, javascript]
severity: medium
heuristic: true
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Assign to the outer variable instead of declaring a new one.
description: |
  The declaration shadows the outer variable, so the value is lost when the block ends. The rule
  reports this only if some path then reads the outer variable while it is still unset, or while it
  contains the result of a failed call.
zh:
  title: 新声明遮蔽了本应赋值的变量
  suggestion: 直接给外层变量赋值，不要声明新变量。
  description: |
    代码块结束后，这个值就丢失了。只有存在这样的路径时才报告：随后读取外层变量时，它仍未赋值，
    或保存的是某次失败调用的结果。
match:
  pattern: _ as code where hides_variable()
tests:
  fires:
    - go: |
        package main
        func f(known bool) int {
          var size int
          if known { size := measure(); use(size) } // ocr-expect
          return size
        }
    - go: |
        package main
        func f() *Config { cfg, err := load(); if os.IsNotExist(err) { cfg := fresh(); cfg.Save() }; return cfg }
    - javascript: "function f(secure) { let info; if (secure) { const info = read(); use(info); } return info; }"
    - go: |
        package main
        func f(known bool) int { size := 0; if known { size := measure(); use(size) }; return size }
  silent:
    - go: |
        package main
        func f() (err error) { data, err := read(); use(data); return }
    - go: |
        package main
        func f() error { var err error; if err := a(); err != nil { return err }; err = b(); return err }
    - javascript: "function f(rows) { const row = first(); for (const it of rows) { const row = it.row; use(row); } return row; }"
    - go: |
        package main
        func f(device any) {
          if meter, ok := currents(device); ok {
            if meter, ok := powers(device); ok { show(meter) }
            show(meter)
          }
        }
