id: security/library-slow-regex
title: Regular expression denial of service (ReDoS) in a library
severity: low
category: security
cwe: [CWE-1333]
asvs: [V1.3]
precision: low
heuristic: true
yields_to: [security/slow-regex]
owner: ocr
message: some inputs of a few thousand characters take this pattern minutes to match
suggestion: Rewrite the pattern so that each character can be matched in only one way.
description: |
  Matching this pattern can take exponential time, or cubic time or worse, and the input to a
  published package may come from anyone. `security/slow-regex` reports the places where untrusted
  input is matched against such a pattern.
zh:
  title: 软件包中的正则表达式可能极其耗时
  message: "某些几千个字符的文本就能让此正则表达式运行数分钟"
  suggestion: 改写正则表达式，使每个字符只有一种匹配方式。
  description: |
    该正则表达式的耗时可能达到指数级，或三次方及以上。它位于供他人安装的包中，
    要匹配的文本可能来自任何人。对外部文本的匹配由 `security/slow-regex` 报告。
match:
  pattern: |
    RegexLiteral | Concept("regex.pattern") | (StringLiteral(/\)[*+]/) where source_matches(/^r["']/) and file_has("regex.pattern") or source_matches(/^r["'].*\[\^/))
    where in_published_package() and is_slow_regex() and not in_test() and not path_matches(/(^|\/)(scripts|examples|tools|docs)\//)
tests:
  fires:
    - setup.cfg: "classifiers = Intended Audience :: Developers"
      words.py: |
        import re
        WORDS = re.compile(r"^(\w+\s?)*$")
    - setup.cfg: "classifiers = Intended Audience :: Developers"
      words.py: |
        import re
        TOKENS = [(r"'(''|\\\\|[^'])*'", "string")]
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: const quoted = /"(\\.|[^"])*"$/;
  silent:
    - setup.cfg: "classifiers = Intended Audience :: Developers"
      words.py: |
        import re
        WORDS = re.compile(r"(\w+\s?)*")
    - package.json: '{ "name": "p", "main": "index.js" }'
      index.js: const quoted = /"(\\.|[^"\\])*"$/;
    - javascript: const quoted = /"(\\.|[^"])*"$/;
