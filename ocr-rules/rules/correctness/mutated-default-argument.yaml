id: correctness/mutated-default-argument
title: Mutable default argument is modified
languages: [python]
severity: medium
cwe: [CWE-665]
precision: unmeasured
owner: ocr
message: "what one call adds to the default of `{name}` is still there in the next"
suggestion: Default to `None`, and create a new container in the function.
description: |
  Python evaluates a default value only once, so changes to it leak from one call, or one user, to
  the next. The rule does not report a default that is only read or is replaced first, or a
  parameter whose name marks it as a cache or as private.
zh:
  title: 参数默认值被修改，并在多次调用间共享
  message: "一次调用向 `{name}` 的默认值添加的内容，会留到下一次调用"
  suggestion: 把默认值设为 `None`，在函数内新建容器。
  description: |
    Python 只创建一次默认值，数据因此会在多次调用之间、甚至不同用户之间泄露。默认值只被读取，
    或先被替换时，不报告。名称表明是缓存或私有参数的，也不报告。
match:
  pattern: |
    Param(value: Collection | FunctionCall, pattern: _ as name)
    where is_mutated_default() and not name.name_matches(/cache|memo/) and not name is Bind(/^_/) and not in_test()
tests:
  fires:
    - python: "def add(item, basket=[]): basket.append(item)"
    - python: "def get(url, headers={}): headers['Authorization'] = token()"
    - python: "def walk(node, seen=set()): seen.add(node)"
  silent:
    - python: "def get(url, headers={}): return send(url, headers.get('Accept'))"
    - python: |
        def add(item, basket=[]):
            basket = list(basket)
            basket.append(item)
    - python: "def fib(n, memo={}): memo[n] = compute(n)"
