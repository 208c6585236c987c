id: reliability/unreturned-refusal
title: Error response is not returned as in other calls
severity: medium
category: reliability
cwe: [CWE-670]
yields_to: [reliability/missing-return-after-error, reliability/dropped-error]
heuristic: true
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Return the error response.
description: |
  The request is meant to be rejected, but without a `return` the code continues and handles it
  anyway. The rule reports a call that ends a branch and either has a name that indicates failure or
  passes a status of 400 or above. At least three other calls to the same function must be returned,
  thrown, or followed by a `return`.
zh:
  title: 拒绝请求后没有返回，而该函数的其他调用都会返回
  suggestion: 返回它的结果。
  description: |
    本意是拒绝请求，操作却照样执行了。该调用必须位于分支末尾，且名称表示失败，
    或给出 400 及以上的状态码。同一函数还必须至少另有三处调用被返回、被抛出，或位于 `return` 之前。
match:
  pattern: _ as code where skips_usual_return()
tests:
  fires:
    - old/a.py: |
        def show(request):
            if not request.user:
                return Reply(status=401)
            if not request.item:
                return Reply(status=404)
            return Reply(request.item)
      a.py: |
        def show(request):
            if not request.user:
                return Reply(status=401)
            if not request.item:
                return Reply(status=404)
            return Reply(request.item)
        def edit(request):
            if not request.text:
                Reply(status=400)
            save(request)
    - old/a.go: |
        package a
        func Show(c Context) error {
          if a { return c.NotFound() }
          if b { return c.NotFound() }
          return c.NotFound()
        }
      a.go: |
        package a
        func Show(c Context) error {
          if a { return c.NotFound() }
          if b { return c.NotFound() }
          return c.NotFound()
        }
        func Edit(c Context) error {
          if a {
            c.NotFound()
          }
          return save(c)
        }
    - old/A.java: |
        class A {
          Object a() { return Reply.badRequest().build(); }
          Object b() { return Reply.badRequest().build(); }
          Object c() { return Reply.badRequest().body(1); }
        }
      A.java: |
        class A {
          Object a() { return Reply.badRequest().build(); }
          Object b() { return Reply.badRequest().build(); }
          Object c() { return Reply.badRequest().body(1); }
        }
        class B {
          Object edit(String text) {
            if (text.isEmpty()) {
              Reply.badRequest().build();
            }
            return save(text);
          }
        }
  silent:
    - old/a.py: |
        def show(request):
            if not request.user:
                return Reply(status=401)
            if not request.item:
                return Reply(status=404)
            return Reply(request.item)
      a.py: |
        def show(request):
            if not request.user:
                return Reply(status=401)
            if not request.item:
                return Reply(status=404)
            return Reply(request.item)
        def edit(request):
            if not request.text:
                return Reply(status=400)
            save(request)
    - old/a.go: |
        package a
        func Show(c Context) error {
          if a { return c.NotFound() }
          if b { return c.NotFound() }
          return c.NotFound()
        }
      a.go: |
        package a
        func Show(c Context) error {
          if a { return c.NotFound() }
          if b { return c.NotFound() }
          return c.NotFound()
        }
        func Edit(c Context) {
          if a {
            c.NotFound()
          } else {
            save(c)
          }
          done()
        }
    - old/a.py: |
        def show(request):
            if not request.user:
                return Reply(status=401)
            if not request.item:
                return Reply(status=404)
            return Reply(request.item)
      a.py: |
        def show(request):
            if not request.user:
                return Reply(status=401)
            if not request.item:
                return Reply(status=404)
            return Reply(request.item)
        def edit(request):
            if request.text:
                Reply(request.text)
            save(request)
