id: correctness/copy-paste-slip
title: Copied code keeps a name of the original
severity: medium
precision: medium
owner: ocr
message: "{code.fault}"
suggestion: Use the name that belongs to the copy.
description: |
  The copy works on the wrong value. The rule reports a value that is assigned while the one before
  is tested again, a default that goes to another variable than the tested one, a null test of one
  variable before the use of its twin, and a cell that repeats the row above in a table whose cells
  are named after their rows.
match:
  pattern: _ as code where keeps_copied_name()
tests:
  fires:
    - go: |
        package main
        func f() {
          hide = args()
          if len(hide) == 0 { return }
          index = args()
          if len(hide) == 0 { return } // ocr-expect
        }
    - python: |
        if end is None:
            start = 0
        if end is None:
            end = 9
    - java: "class A { void f() { Version cr = ZERO; Release curr = find(); if (cr != null) { cr = curr.version; } } }"
    - java: "enum E { FULL(R.full), LOST(R.lost), DENIED(R.denied), TOO_BIG(R.denied); }"
  silent:
    - go: |
        package main
        func f() {
          hide = args()
          if len(hide) == 0 { return }
          index = args()
          if len(index) == 0 { return }
        }
    - python: |
        if start is None:
            start = 0
        if end is None:
            end = 9
    - java: "enum E { FULL(R.full), LOST(R.lost), DENIED(R.denied), ODD(R.unknown), ODDER(R.unknown); }"
