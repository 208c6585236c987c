id: reliability/ignored-error
title: New call ignores an error that other callers check
severity: medium
category: reliability
cwe: [CWE-252]
yields_to: [reliability/dropped-error, reliability/discarded-write-error]
heuristic: true
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Check the error, or say in a comment why it cannot matter.
description: |
  If the call fails, the code continues with an empty value. The rule checks calls to the project's
  own functions, and reports only if the other calls that keep the error outnumber those that ignore
  it by at least eight to one. Discarding the error with `_` looks deliberate, so in that case at
  least three other calls must keep it.
zh:
  title: 新增的调用丢弃了错误，而其他调用都会检查
  suggestion: 检查该错误，或在注释中说明为什么它不会有影响。
  description: |
    失败之后，代码会带着空值继续执行。本规则只检查项目自己的函数，并要求其他调用中，
    保留错误的至少是丢弃错误的八倍。用 `_` 丢弃看起来是有意的，所以这时至少要有三处调用保留了错误。
match:
  pattern: _ as code where skips_usual_error_check()
tests:
  fires:
    - old/a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
      a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
        func one() error {
          a, _ := load(1)
          return save(a)
        }
    - old/a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
      a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
        func one() {
          a, _ := load(1)
          if err := save(a); err != nil { show(err) }
        }
    - old/a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
      a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
        func one(a int) error {
          a, _ = load(1)
          return save(a)
        }
  silent:
    - old/a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
      a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
        func one() error {
          a, _ := load(1) // zero will do
          return save(a)
        }
    - old/a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
      a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
        func one() error {
          a, _ := load(1)
          if a == 0 { return nil }
          return save(a)
        }
    - old/a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
      a.go: |
        package a
        func load(id int) (int, error) { return read(id) }
        func all() error {
          a, err := load(1)
          b, err := load(a)
          _, err = load(b)
          return err
        }
        func one() error {
          a, _ := other.Load(1)
          return save(a)
        }
