id: security/slow-regex
title: Regular expression denial of service (ReDoS)
severity: medium
category: security
cwe: [CWE-1333]
asvs: [V1.3]
heuristic: true
precision: low
owner: ocr
message: "`{source}` is matched against a pattern that can take minutes on a short input"
suggestion: Rewrite the pattern so that each character can be matched in only one way, or limit the input's length.
description: |
  A crafted input can cause catastrophic backtracking in this pattern. The rule reports a pattern
  with a repetition that can match the same text in two ways, or with three repetitions that can
  share a run of one character: when the match fails, a backtracking engine tries every combination.
  The input must come from a request, or be a parameter of a public function in a published package.
  The rule does not report quadratic patterns, or Go's and Rust's standard regex engines, which do
  not backtrack.
zh:
  title: ReDoS：用可能极其耗时的正则表达式匹配外部文本
  message: "用来匹配 `{source}` 的正则表达式，遇到一小段文本就可能运行数分钟"
  suggestion: 改写正则表达式，使每个字符只有一种匹配方式，或限制文本长度。
  description: |
    精心构造的输入会让该正则表达式发生灾难性回溯。
    该正则表达式中，有一个重复结构能以两种方式匹配同一段文本，
    或有三个重复结构能匹配同一串相同的字符。匹配失败时，回溯引擎会尝试所有组合。文本来自请求，
    或是供他人安装的包中公开函数的参数。不报告耗时为平方级的正则表达式；
    Go 和 Rust 自带的引擎不会回溯。
match:
  taint:
    sources:
      - Concept("remote-input")
      - 'Param(pattern: Bind) where in_published_package() and file_runs_slow_regex() and is_public_parameter()'
    sinks: ['Concept("regex.subject") where meets_slow_regex()']
tests:
  fires:
    - python: |
        import re
        from flask import request
        def f(): return re.match(r"^(\w+\s?)*$", request.args["name"])
    - javascript: |
        const NAME = /^([a-z]+\.?)+@/;
        exports.get = (req, res) => res.json(NAME.test(req.query.mail));
    - java: |
        import java.util.regex.Pattern;
        class A {
          static final Pattern LIST = Pattern.compile("(\\d+,?)+");
          boolean f(jakarta.servlet.http.HttpServletRequest r) { return LIST.matcher(r.getParameter("ids")).matches(); }
        }
  silent:
    - python: |
        import re
        from flask import request
        def f(): return re.match(r"^\w+(\s\w+)*$", request.args["name"])
    - javascript: |
        exports.get = (req, res) => res.json(/^([a-z]+\.?)+@/.test(process.env.MAIL));
    - go: |
        package main
        import ("net/http"; "regexp")
        func f(r *http.Request) bool { return regexp.MustCompile(`^(a+)+$`).MatchString(r.FormValue("n")) }
