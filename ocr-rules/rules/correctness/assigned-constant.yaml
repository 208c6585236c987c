id: correctness/assigned-constant
title: Assignment to a constant
languages: [javascript]
severity: medium
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Assign to the intended variable, or declare this one with `let`.
description: |
  Assigning to a constant throws an error at run time.
zh:
  title: 给常量赋值
  suggestion: 改为给本来要赋值的变量赋值，或用 `let` 声明这个变量。
  description: |
    这条赋值语句执行时会抛出错误。
match:
  pattern: _ as code where assigns_to_constant()
tests:
  fires:
    - javascript: |
        const size = 1;
        size = 2;
    - javascript: |
        const closing = close();
        let timer;
        wait(() => { closing = setTimeout(fail); });
    - typescript: |
        const count = 0;
        count++;
  silent:
    - javascript: |
        let size = 1;
        size = 2;
    - javascript: |
        const size = 1;
        function f(size) { size = 2; }
    - javascript: |
        const cart = {};
        cart.size = 2;
