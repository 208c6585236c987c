id: maintainability/leftover-todo
title: A note of unfinished work names no ticket
severity: info
category: maintainability
cwe: [CWE-546]
profile: audit
precision: medium
owner: ocr
message: This `{word}` is tracked nowhere
suggestion: Finish the work, or open a ticket and name it here.
description: |
  A note that no ticket tracks is rarely seen again. The rule reads the comments of any text file,
  and leaves those alone that name a ticket, a link or a person.
allow:
  paths: ["*.md", "*.rst", "*.txt"]
  content: '#\d+|\b[A-Z][A-Z0-9]+-\d+\b|https?://|(TODO|FIXME|HACK)\([^)]+\)'
match:
  regex: '(?:^|[ \t])(?:#|//|/\*|\*|--|<!--)[ \t]*(?<word>TODO|FIXME|HACK)(?-u:\b)'
tests:
  fires:
    - python: "total = 0  # TODO: add the tax"
    - go: "package shop\n// FIXME this leaks\nvar open = 1"
    - schema.sql: "-- HACK until the index exists"
  silent:
    - python: "total = 0  # TODO(#412): add the tax"
    - javascript: "const title = 'TODO list';"
    - README.md: "# TODO"
