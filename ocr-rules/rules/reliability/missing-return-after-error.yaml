id: reliability/missing-return-after-error
title: Missing return after reporting an error
severity: medium
category: reliability
cwe: [CWE-705]
heuristic: true
precision: medium
owner: ocr
message: "{code.fault}"
suggestion: Return after reporting the error.
description: |
  The caller is told that the operation failed, but the code continues and performs it anyway.
  Reporting an error means sending an error response, directly or through a helper in the project,
  calling a promise's `reject`, or passing an error to a callback. The rule reports only if some
  path then responds a second time or, after `reject`, does more than settle the promise.
zh:
  title: 报告失败之后代码仍继续执行
  suggestion: 在它之后返回。
  description: |
    调用方被告知操作失败，操作却照样执行了。
    报告失败是指发送错误响应、调用项目中发送错误响应的辅助函数、调用 promise 的 `reject`，
    或向回调传入错误。只有存在这样的路径时才报告：代码再次作出响应，或在 `reject` 之后，
    除了敲定 promise 的状态还做了别的事。
match:
  pattern: _ as code where goes_on_after_failure()
tests:
  fires:
    - go: |
        package main
        import "net/http"
        func f(w http.ResponseWriter, err error) {
          if err != nil { http.Error(w, "bad", 500) } // ocr-expect
          send(w)
        }
    - go: |
        package main
        import "net/http"
        func fail(w http.ResponseWriter) { w.WriteHeader(400) }
        func f(w http.ResponseWriter) {
          if a { fail(w); return }
          if b { fail(w); return }
          if c { fail(w) } // ocr-expect
          send(w)
        }
    - javascript: "new Promise((resolve, reject) => { if (off) { reject(); } load(url, resolve); });"
    - javascript: "function f(done) { read((error, text) => { if (error) { done(error); } done(null, text); }); }"
  silent:
    - go: |
        package main
        import "net/http"
        func f(w http.ResponseWriter, err error) { if err != nil { http.Error(w, "bad", 500) } else { send(w) }; count() }
    - javascript: "new Promise((resolve, reject) => { if (error) reject(error); resolve(value); });"
    - javascript: "function f(done) { if (error) { return done(error); } done(null); }"
