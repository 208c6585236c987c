id: maintainability/leftover-todo
title: TODO comment without a ticket
severity: info
category: maintainability
cwe: [CWE-546]
profile: audit
precision: unmeasured
owner: ocr
message: This `{word}` does not refer to a ticket
suggestion: Finish the work, or open a ticket and reference it here.
description: |
  Unfinished work that no ticket tracks is easily forgotten. The rule checks the comments in every
  text file, and does not report those that name a ticket, a link or a person.
zh:
  title: 待办注释没有关联工单
  message: "这条 `{word}` 没有任何工单跟踪"
  suggestion: 完成这项工作，或创建工单并在这里注明。
  description: |
    没有工单跟踪的待办事项很少会再被想起。本规则检查所有文本文件中的注释，
    不报告注明了工单、链接或负责人的注释。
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
