id: correctness/missing-interpolation
title: Missing string interpolation
languages: [javascript, python, rust]
severity: medium
precision: high
owner: ocr
message: "{code.fault}"
suggestion: Add the `f` prefix, the backticks or the `format!`.
description: |
  The string is not interpolated, so it shows the variable's name instead of its value. The rule
  reports only strings that read as a sentence and in which every placeholder names a variable of
  the function. It does not report a string that other arguments or a later call could fill in.
zh:
  title: 普通字符串里写了变量占位符
  suggestion: 加上 `f` 前缀、反引号或 `format!`。
  description: |
    读到的是变量名，而不是变量的值。只有字符串是一句话，且每个占位符都对应函数中的变量时才报告。
    如果其他参数或后续调用可能填充这段文本，则不报告。
match:
  pattern: _ as code where lacks_interpolation()
tests:
  fires:
    - python: |
        def f(view):
            raise ValueError("no handler for {view}")
    - javascript: "function f(id) { throw new Error('no order ${id}'); }"
    - rust: 'fn f(editor: Editor, thread: u8) { editor.set_error("no frame for {thread}"); }'
  silent:
    - python: |
        def f(url): return format_html(_("See {url}"), url=url)
    - python: |
        def f(view):
            raise ValueError(_("no handler for {view}").format(view=view))
    - python: |
        def f(id):
            text = "no order {id}"
            return text.format(id=id)
    - javascript: "function f(id) { return route('/orders/${id}'); }"
    - rust: 'fn f(thread: u8) { error!(target: "a", "no frame for {thread}"); }'
