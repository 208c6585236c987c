id: security/library-slow-regex
title: A package's regular expression can take very long
severity: low
category: security
cwe: [CWE-1333]
asvs: [V1.3]
precision: low
heuristic: true
yields_to: [security/slow-regex]
owner: ocr
message: "some texts of a few thousand characters keep this pattern busy for minutes"
suggestion: Rewrite the pattern so that each character can be taken in one way only.
description: |
  The pattern can take exponential time, or cubic time or worse. It stands in a package that others
  install, whose text may come from anyone. `security/slow-regex` reports a match on outside text.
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
