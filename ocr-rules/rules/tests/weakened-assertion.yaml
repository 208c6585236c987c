id: tests/weakened-assertion
title: Assertion removed or weakened while the tested code is unchanged
severity: medium
category: maintainability
heuristic: true
precision: low
owner: ocr
message: "{fault}"
suggestion: Restore the assertion, or explain in the pull request why it was wrong.
description: |
  The test now passes for results that used to fail it. The rule does not report an assertion that
  moved to a helper or to another test, or a change that also edits a function that the test calls,
  a route that it requests or a name that the assertion uses. Those cases are still listed in the
  brief (ocr's summary of the change). ocr can only estimate which code a test depends on.
zh:
  title: 断言被删除或放宽，而被测代码没有变
  suggestion: 恢复该断言，或在合并请求中说明它原来错在哪里。
  description: |
    以前通不过测试的结果，现在也能通过。如果变更修改了测试调用的函数、请求的路由或断言中出现的名称，
    或断言被移到了辅助函数或其他测试中，则不报告，但变更简报仍会列出。测试依赖哪些代码是推测得出的。
match:
  change: weakened-assertion
tests:
  fires:
    - old/test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
      test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code in (200, 403)
            assert reply.json == {}
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
        });
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBeDefined();
          expect(add(0, 0)).toBe(0);
        });
    - old/a_test.go: |
        package a
        func TestAdd(t *testing.T) {
          got := Add(1, 2)
          if got != 3 {
            t.Error(got)
          }
        }
      a_test.go: |
        package a
        func TestAdd(t *testing.T) {
          got := Add(1, 2)
          if got < 1 {
            t.Error(got)
          }
        }
    - old/ATest.java: |
        class ATest {
          @Test void adds() {
            assertEquals(3, add(1, 2));
          }
        }
      ATest.java: |
        class ATest {
          @Test void adds() {
            assertNotNull(add(1, 2));
          }
        }
    - old/src/lib.rs: |
        #[test]
        fn adds() {
          assert_eq!(add(1, 2), 3);
        }
      src/lib.rs: |
        #[test]
        fn adds() {
          assert!(add(1, 2) > 0);
        }
  silent:
    - old/test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
      test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 401
            assert reply.json == {}
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBeDefined();
          expect(add(0, 0)).toBe(0);
        });
      old/add.js: 'function add(a, b) { return a + b; }'
      add.js: 'function add(a, b) { return a + b + noise(); }'
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
        });
        it("adds zero", () => {
          expect(add(0, 0)).toBe(0);
        });
    - old/test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
      test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            check_denied(reply)
    - old/src/lib.rs: |
        const FIELDS: [&str; 1] = ["a"];
        #[test]
        fn lists() { assert!(FIELDS.contains(&"a")); assert_eq!(FIELDS.len(), 1); }
      src/lib.rs: |
        const FIELDS: [&str; 2] = ["a", "b"];
        #[test]
        fn lists() { assert!(FIELDS.contains(&"a")); }
    - old/test_a.py: |
        @unittest.expectedFailure
        def test_creates(client):
            reply = client.post("/pages")
            assert reply.status_code == 201
            assert reply.json["id"] == 7
      test_a.py: |
        def test_creates(client):
            reply = client.post("/pages")
            assert reply.status_code == 201
