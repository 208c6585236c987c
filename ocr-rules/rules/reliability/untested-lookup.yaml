id: reliability/untested-lookup
title: A new look-up's result is used with no test, though the other calls test it
severity: medium
category: reliability
cwe: [CWE-476]
yields_to: [reliability/null-dereference, reliability/unchecked-null-result]
heuristic: true
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Test the result, and say what happens when nothing is found.
description: |
  The code fails when nothing is found. The call has to be a query, a search, or a function that can
  return null. Two other calls have to test its result for each one that does not, and for a
  library's function at least three.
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
