id: correctness/repeated-key
title: Duplicate key in a map literal
languages: [javascript, python]
severity: medium
cwe: [CWE-462]
precision: high
owner: ocr
message: the key `{key.value}` is already in this map, so the earlier value is lost
suggestion: Rename one of the two entries, or remove one.
description: |
  A map literal with a duplicate key is accepted, but only the last value is kept. The rule compares
  string keys with the first 256 entries of the map.
zh:
  title: 同一个 map 中有重复的键
  message: "此 map 中已有键 `{key.value}`，前一个值会被覆盖"
  suggestion: 给其中一项改名，或删除其中一项。
  description: |
    这些语言允许这样的字面量，但只保留最后一个值。本规则把字符串键与 map 的前 256 项比较。
match:
  at: key
  pattern: "Pair(key: StringLiteral as key) where parent Collection and repeats_key() and not in_test()"
tests:
  fires:
    - python: "limits = {'a': 1, 'b': 2, \"a\": 3}"
    - javascript: "const limits = { a: 1, 'a': 2 };"
    - typescript: const handlers = { save() {}, save() {} };
  silent:
    - python: "limits = {'a': 1, b'a': 2, 'b': {'a': 3}}"
    - javascript: const visitor = { [enter]() {}, [leave]() {}, enter() {} };
    - javascript: const box = { get size() {}, set size(n) {} };
    - typescript: "const { a: first, a: second } = pair;"
    - python: 'names = {b"ip": 1, "ip": 2}'
