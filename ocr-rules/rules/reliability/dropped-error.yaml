id: reliability/dropped-error
title: Error is dropped
languages: [go]
severity: medium
category: reliability
cwe: [CWE-252]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Return the error, or say in a comment why it does not matter.
description: |
  The error is lost, so the caller sees success even though the operation failed. The rule reports a
  call that ignores the error of a project function when at least four in five callers use it, and
  an `if err != nil { return nil }` among branches that return the error. It does not report cleanup
  code, an explicit `_ =`, or a line with a comment. It also reports an error that is assigned but
  never read, and a branch that checks one error but returns another.
zh:
  title: 错误被丢弃
  suggestion: 返回该错误，或在注释中说明为什么可以忽略。
  description: |
    操作明明失败了，调用方却以为成功。调用项目中的函数时丢弃了错误，而五分之四的调用方都会接收它，
    本规则会报告；其他分支都返回错误，某处却写成 `if err != nil { return nil }`，也会报告。
    不报告清理代码、`_ =` 和带注释的行。此外还会报告保存后从未读取的错误，
    以及检查的是一个错误、返回的却是另一个的分支。
match:
  pattern: _ as code where drops_error()
tests:
  fires:
    - go: |
        package main
        func save() error { return write() }
        func a() error { return save() }
        func b() error { return save() }
        func c() error { return save() }
        func d() error { return save() }
        func e() error { save(); return nil } // ocr-expect
    - go: |
        package main
        func f() error {
          if err := a(); err != nil { return err }
          if err := b(); err != nil { return nil } // ocr-expect
          if err := c(); err != nil { return err }
          return nil
        }
    - go: |
        package main
        func f() (*T, error) {
          if err := a(); err != nil { return nil, err }
          if err := b(); err != nil { return nil, nil }
          if err := c(); err != nil { return nil, err }
          return t, nil
        }
    - go: |
        package main
        func f() int {
          size, err := measure() // ocr-expect
          err = save(size)
          if err != nil { return 0 }
          return size
        }
    - go: |
        package main
        func f() error {
          err := write()
          if err != nil { return err }
          if closeErr := finish(); closeErr != nil { return err } // ocr-expect
          return nil
        }
  silent:
    - go: |
        package main
        func save() error { return write() }
        func a() error { return save() }
        func b() error { return save() }
        func c() error { return save() }
        func d() error { return save() }
        func e() error { _ = save(); return nil }
    - go: |
        package main
        func save() error { return write() }
        func a() error { return save() }
        func b() error { return save() }
        func c() error { return save() }
        func d() error { return save() }
        func e(err error) error { if err != nil { save(); return err }; return nil }
    - go: |
        package main
        func f() error {
          if err := a(); err != nil { return err }
          if err := b(); err != nil {
            return nil // Already gone.
          }
          if err := c(); err != nil { return err }
          return nil
        }
    - go: |
        package main
        func f() (size int, err error) { size, err = measure(); return }
    - go: |
        package main
        func f() error { err := write(); if closeErr := finish(); closeErr != nil { return join(err, closeErr) }; return err }
    - go: |
        package main
        func open() (*Manager, error) { return &Manager{}, nil }
        func f() error {
          manager, err := open()
          err = manager.Start()
          return err
        }
