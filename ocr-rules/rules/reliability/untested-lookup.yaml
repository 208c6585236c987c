id: reliability/untested-lookup
title: New lookup lacks the null check that other callers have
severity: medium
category: reliability
cwe: [CWE-476]
yields_to: [reliability/null-dereference, reliability/unchecked-null-result]
heuristic: true
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Check the result, and handle the case where nothing is found.
description: |
  The result is used without a null check, so the code fails when the lookup finds nothing. The call
  must be a query, a search, or a function that can return null. The rule reports only if the other
  calls that check the result outnumber those that do not by at least two to one. For a library
  function, at least three other calls must check it.
zh:
  title: 新增的查找未判空就使用结果，而其他调用都会判空
  suggestion: 对结果判空，并明确查不到时如何处理。
  description: |
    查不到结果时，代码会出错。该调用必须是查询、搜索，或可能返回空值的函数。其他调用中，
    判空的至少要是不判空的两倍；如果是库函数，还至少要有三处判空。
match:
  pattern: _ as code where skips_usual_null_test()
tests:
  fires:
    - old/a.py: |
        def a(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def b(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def c(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
      a.py: |
        def a(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def b(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def c(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def mail(id):
            team = Teams.query.filter_by(id=id).first()
            return team.email
    - old/a.ts: |
        function find(id: string): User | null { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
      a.ts: |
        function find(id: string): User | null { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
        function mail(id) { return find(id).email; }
    - old/A.java: |
        class A {
          User find(int id) { return search(id).orElse(null); }
          void a(int id) { User user = find(id); if (user != null) greet(user); }
          void b(int id) { User user = find(id); if (user != null) greet(user); }
          void c(int id) { User user = find(id); if (user != null) greet(user); }
        }
      A.java: |
        class A {
          User find(int id) { return search(id).orElse(null); }
          void a(int id) { User user = find(id); if (user != null) greet(user); }
          void b(int id) { User user = find(id); if (user != null) greet(user); }
          void c(int id) { User user = find(id); if (user != null) greet(user); }
          String mail(int id) { User user = find(id); return user.email; }
        }
  silent:
    - old/a.py: |
        def a(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def b(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def c(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
      a.py: |
        def a(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def b(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def c(id):
            team = Teams.query.filter_by(id=id).first()
            return team.name if team else ""
        def mail(id):
            team = Teams.query.filter_by(id=id).first()
            return team and team.email
    - old/a.ts: |
        function find(id: string): User | null { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
      a.ts: |
        function find(id: string): User | null { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
        function mail(id) { return find(id)?.email; }
    - old/a.ts: |
        function find(id: string): User | null { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
      a.ts: |
        function find(id: string): User | null { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
        function mail(id) { return find(id).catch(report); }
    - old/a.ts: |
        function find(id: string): User { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
      a.ts: |
        function find(id: string): User { return users[id]; }
        function a(id) { const user = find(id); if (user) greet(user); }
        function b(id) { const user = find(id); if (user) greet(user); }
        function c(id) { const user = find(id); if (user) greet(user); }
        function mail(id) { return find(id).email; }
