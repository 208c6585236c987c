id: performance/costly-object-in-loop
title: Expensive object recreated in every loop iteration
severity: low
category: performance-efficiency
cwe: [CWE-1176]
heuristic: true
precision: low
owner: ocr
message: "`{object}` is rebuilt from the same arguments in every iteration"
suggestion: Create it once, before the loop.
description: |
  Compiling a regex or setting up a formatter or a client takes far longer than using it. The rule
  does not report arguments that change in the loop, loops over a fixed list, loops that wait
  between iterations, scripts, an object that is kept for later iterations, or regexes in Python and
  JavaScript, whose engines cache them.
zh:
  title: 循环的每一轮都创建同一个高开销对象
  message: "每一轮都用相同的参数重新创建 `{object}`"
  suggestion: 在循环之前只创建一次。
  description: |
    编译正则表达式、初始化格式化器或客户端，远比使用它们耗时。以下情况不报告：参数在循环中会变化，
    遍历的是固定列表，循环在两轮之间会等待，位于脚本中，或对象被保留给后续轮次使用。
    Python 和 JavaScript 的引擎会缓存正则表达式，因此也不报告。
match:
  pattern: |
    Concept("costly.object") as object
    where is_loop_invariant() and not in_error_path() and not in_test()
      and not inside (Loop where not inside ForEach and has Match(form: "select") | FunctionCall("sleep" | "Sleep"))
      and not path_matches(/(^|\/)(scripts?|tools|examples)\//)
tests:
  fires:
    - java: |
        import java.text.SimpleDateFormat;
        class A { void f() { for (Order order : orders) print(new SimpleDateFormat("yyyy-MM-dd", Locale.US).format(order.date)); } }
    - go: |
        package main
        import "regexp"
        func f(lines []string) { for _, line := range lines { regexp.MustCompile(`^\d+`).MatchString(line) } }
    - rust: fn f() { for line in lines { let digits = regex::Regex::new(r"^\d+").unwrap(); digits.is_match(line); } }
    - javascript: const shown = prices.map((price) => new Intl.NumberFormat('en-GB').format(price));
    - python: |
        import boto3
        for key in keys: boto3.client("s3").delete_object(Bucket=bucket, Key=key)
  silent:
    - java: |
        import java.text.SimpleDateFormat;
        class A { void f() { for (String layout : layouts) new SimpleDateFormat(layout).parse(text); } }
    - go: |
        package main
        import "regexp"
        func f(lines []string) { var digits *regexp.Regexp; for range lines { if digits == nil { digits = regexp.MustCompile(`^\d+`) } } }
    - rust: fn f() { let digits = regex::Regex::new(r"^\d+").unwrap(); for line in lines { digits.is_match(line); } }
    - javascript: const formats = locales.map((locale) => new Intl.NumberFormat(locale));
    - python: |
        import re
        for line in lines: re.compile(r"^\d+").match(line)
