id: reliability/result-used-despite-error
title: Result used although the call may have failed
languages: [go]
severity: medium
category: reliability
cwe: [CWE-476]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Check the error first, and return if there is one.
description: |
  A failed call returns a nil result, and using that result panics. The rule reports a use before
  the error is checked, and a use on the path where the check found an error.
zh:
  title: 调用可能已失败，却仍使用了返回值
  suggestion: 先检查错误，有错误就退出。
  description: |
    调用失败时返回值为 nil，使用它会引发 panic。本规则报告在检查错误之前的使用，
    以及在已发现错误的路径上的使用。
match:
  pattern: _ as code where is_used_despite_error()
tests:
  fires:
    - go: |
        package main
        func f() error {
          file, err := fs.Open("a")
          defer file.Close() // ocr-expect
          if err != nil { return err }
          return nil
        }
    - go: |
        package main
        import "log"
        func f() int { page, err := load(); if err != nil { log.Print(err) }; return page.Size }
    - go: |
        package main
        func f() (Item, error) { shared, err := pool.Load(); return shared.(Item), err }
  silent:
    - go: |
        package main
        func f() int { page, err := load(); if err != nil { return 0 }; return page.Size }
    - go: |
        package main
        func f() int { page, err := load(); check(err); return page.Size }
    - go: |
        package main
        func f() (bool, error) { day, err := time.Parse(a, b); return day.IsZero(), err }
    - go: |
        package main
        func f() int { page, err := load(); if err != nil { log.Fatal().Err(err).Msg("no page") }; return page.Size }
    - go: |
        package main
        func f() int { page, err := load(); if ok := succeeded(err); !ok { return 0 }; return page.Size }
    - go: |
        package main
        type Provider struct{ status func() (Status, error) }
        func (p *Provider) Charge() (float64, error) {
          reply, err := p.status()
          return float64(reply.Level), err
        }
