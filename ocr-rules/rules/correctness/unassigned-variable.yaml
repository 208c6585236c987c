id: correctness/unassigned-variable
title: A variable is read before anything is assigned to it
languages: [python]
severity: medium
cwe: [CWE-457]
precision: medium
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Give it a value on every path, or leave the function where it has none.
description: |
  The read raises an error on the path shown. The rule takes a loop to run, a list of cases to be
  complete, and a test that is repeated to come out the same. It leaves alone what one round of a
  loop keeps for the next.
  A read in the handler of the `try` that assigns is a guess.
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
