id: correctness/conflict-marker
title: Leftover merge conflict markers
severity: medium
precision: unmeasured
owner: ocr
message: "A merge conflict starts here, and was not resolved"
suggestion: Keep one side of the conflict, and remove the markers.
description: |
  The file still contains both sides of a merge conflict. The rule checks every text file except
  prose and patches, and reports only when the opening, middle and closing markers are all present.
zh:
  title: 遗留了合并冲突标记
  message: "从这里开始有一处未解决的合并冲突"
  suggestion: 保留冲突的一方，并删除标记。
  description: |
    文件中同时留有合并双方的内容。本规则检查除文档和补丁之外的所有文本文件，
    起始、中间和结束三个标记齐全时才报告。
allow:
  paths: ["*.md", "*.rst", "*.txt", "*.adoc", "*.diff", "*.patch", testdata/, fixtures/, "*.snap"]
match:
  regex: '^<{7} .*(?:\r?\n.*)*?\r?\n={7}(?:\r?\n.*)*?\r?\n>{7} '
tests:
  fires:
    - a.toml: |
        a = 0
        <<<<<<< HEAD
        a = 1
        =======
        a = 2
        >>>>>>> topic
    - a.yaml: |
        a: 0
        <<<<<<< ours
        b: 1
        ||||||| base
        =======
        >>>>>>> theirs
    - a.css: |
        a {}
        <<<<<<< HEAD
        =======
        b {}
        >>>>>>> 1a2b3c (Add b)
  silent:
    - a.py: |
        title = """
        Orders
        =======
        """
    - a.js: "const mark = '<<<<<<< HEAD';"
    - a.md: |
        Text
        <<<<<<< HEAD
        a
        =======
        b
        >>>>>>> topic
