id: reliability/null-dereference
title: Null dereference
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-476]
precision: low
heuristic: true
owner: ocr
message: "`{sink}` fails when its object is null, as it is on the path shown"
suggestion: Handle the null case before this line.
description: |
  The value is null on the path shown, so dereferencing it fails. The rule tracks a null that the
  function assigns itself, a null that its own check has just detected, and the result of a library
  call that looks up something missing from a request. It does not report a use after the value is
  passed to another call, or under a condition that may act as a null check.
zh:
  title: 空指针解引用
  message: "`{sink}` 在对象为空时会出错，而在所示路径上它正是空的"
  suggestion: 在这一行之前处理空值。
  description: |
    在所示路径上该值为空，解引用会出错。
    这个空值或是函数自己赋的，或是它刚刚判断出的，或是库调用在请求中没有找到内容时返回的。
    该值已传给其他调用，或前面有可能起到判空作用的条件时，不报告。
match:
  detector: null-dereference
tests:
  fires:
    - java: |
        class A {
          int f(int size) {
            String label = null;
            if (size > 3) label = "large";
            return label.length(); // ocr-expect
          }
        }
    - python: |
        def f(user):
            if user is None and user.active:
                pass
    - go: |
        package main
        func f(all []*Node) string {
          var found *Node
          for _, it := range all { if it.Up { found = it } }
          return found.Name
        }
    - javascript: |
        exports.f = (req, res) => res.json(rooms.find((it) => it.id === req.params.id).name);
  silent:
    - java: |
        class A {
          int f(boolean wanted) {
            String label = null;
            if (wanted) label = "large";
            if (wanted) return label.length();
            return 0;
          }
        }
    - python: |
        def fail(): raise KeyError()
        def f(user):
            if user is None:
                fail()
            return user.name
    - go: |
        package main
        func f(all []*Node) string {
          var found *Node
          ok := false
          for _, it := range all { if it.Up { found, ok = it, true } }
          if !ok { return "" }
          return found.Name
        }
    - javascript: |
        function f(all) { let last = null; for (const it of all) last = it; return last.name; }
    - java: |
        class A {
          void f(List<Row> rows) {
            Column name = null;
            Column size = null;
            for (Row row : rows) {
              if (Objects.isNull(name)) { name = row.column(0); size = row.column(1); }
              size.add(row);
            }
          }
        }
    - python: |
        def f(rows):
            header = None
            writer = None
            for row in rows:
                if header is None:
                    header = row.keys()
                    writer = make_writer(header)
                writer.write(row)
    - go: |
        package main
        func f(rows []Row) {
          var sum *Total
          started := false
          for _, row := range rows {
            if !started { started, sum = true, &Total{} }
            sum.Size += row.Size
          }
        }
    - javascript: |
        function f(rows) {
          let first = true;
          let table = null;
          for (const row of rows) {
            if (first) { first = false; table = makeTable(row); }
            table.add(row);
          }
        }
