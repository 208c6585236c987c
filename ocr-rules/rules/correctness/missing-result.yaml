id: correctness/missing-result
title: Function does not return its result
languages: [javascript, python]
severity: medium
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Return the value.
description: |
  The function returns nothing, so the caller gets `None` or `undefined`. The rule reports a new
  object that is filled but never used or returned, a last statement that only looks up a value in a
  function whose result is used, and code that uses the result of a function that returns nothing.
zh:
  title: 函数结束时没有返回结果
  suggestion: 返回这个值。
  description: |
    调用方得到的是 `None` 或 `undefined`。本规则报告三种情况：新建的对象填充后没有去向；
    函数的返回值有人使用，它的最后一条语句却只是查了一个值；使用了没有返回值的函数的结果。
match:
  pattern: _ as code where loses_result()
tests:
  fires:
    - python: |
        def pick(rows, some):
            if not some:
                return rows
            out = []
            for row in rows:
                out.append(row)
    - python: |
        class Store:
            def get_secret(self, key):
                self.secrets.get(key)
            def show(self): return self.get_secret(1).hex()
    - javascript: |
        function load(id) { cache.fetch(id); }
        load(1).then(show);
    - python: |
        def get_total(rows):
            total = sum(rows)
  silent:
    - python: |
        def pick(rows):
            out = []
            for row in rows:
                out.append(row)
            return out
    - python: |
        class Base:
            def load(self): log()
            def show(self): return self.load().name
        class Page(Base):
            def load(self): return page
    - javascript: |
        async function load(id) { await fetch(id); }
        load(1).then(show);
    - python: |
        def get_total(rows):
            total = sum(rows)
            print(total)
