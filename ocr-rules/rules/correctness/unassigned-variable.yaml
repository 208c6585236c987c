id: correctness/unassigned-variable
title: Variable may be read before it is assigned
languages: [python]
severity: medium
cwe: [CWE-457]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Assign the variable on every path, or return early on the paths where it has no value.
description: |
  The variable has no value on the path shown, so reading it raises an error. The rule assumes that
  a loop runs at least once, that a list of cases is exhaustive, and that a repeated condition has
  the same result each time. It does not report a value that one loop iteration keeps for the next.
  The finding is heuristic if the variable is assigned in a `try` and read in its exception handler.
zh:
  title: 变量在赋值之前被读取
  suggestion: 在每条路径上都给它赋值，或在它没有值时退出函数。
  description: |
    在所示路径上，这次读取会抛出异常。本规则假定循环一定会执行，列举的各种情形是完整的，
    重复出现的条件结果相同。不报告循环中上一轮留给下一轮的值。如果赋值在 `try` 中，
    而读取在它的异常处理中，则结论基于推测。
match:
  pattern: _ as code where may_be_unassigned()
tests:
  fires:
    - python: |
        def f(track):
            if track.known:
                number = track.id
            return number  # ocr-expect
    - python: |
        def f(response):
            if response.ok:
                body = response.json()
                return body
            else:
                raise Failure(body)
    - python: |
        def f():
            try:
                pusher = make()
            except ConfigError:
                log.warning("bad")
            pusher.start()
  silent:
    - python: |
        def f(verbose):
            if verbose:
                start = now()
            work()
            if verbose:
                print(start)
    - python: |
        def f(kind):
            if kind == 1:
                size = 1
            elif kind == 2:
                size = 2
            return size
    - python: |
        def f(parser, given):
            if given:
                size = 1
            else:
                parser.error("no size")
            return size
    - python: |
        def f(rows):
            for row in rows:
                if row.is_head:
                    head = row
                else:
                    use(head)
    - python: |
        def f(a):
            found = False
            if a:
                found = True
                size = 1
            if found:
                return size
    - python: |
        def refuse(error):
            if error.code:
                raise Known()
            else:
                raise error
        def a(e):
            refuse(e)
            return None
        def b():
            try:
                row = load()
            except Exception as e:
                refuse(e)
            return row
