id: tests/skipped-test
title: Test is now skipped without a reason
severity: medium
category: maintainability
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Make the test pass, or add a note that says why it is skipped and until when.
description: |
  The code that the skipped test covered can now break unnoticed. A message in the skip marker, a
  comment next to it, or a condition on the skip counts as a reason. A new test that is skipped from
  the start is only listed in the brief (ocr's summary of the change).
zh:
  title: 测试现在被跳过，且没有说明原因
  suggestion: 让测试通过，或在旁边说明为什么停用、停用到何时。
  description: |
    该测试原先覆盖的代码，现在出了问题也不会被发现。跳过标记中的文字或旁边的注释都算作原因，
    带条件的跳过也算。新增时就被跳过的测试只会列入变更简报。
match:
  change: skipped-test
tests:
  fires:
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it.skip("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
    - old/test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
      test_a.py: |
        @pytest.mark.skip
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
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
          t.Skip()
          got := Add(1, 2)
          if got != 3 {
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
          @Disabled @Test void adds() {
            assertEquals(3, add(1, 2));
          }
        }
    - old/src/lib.rs: |
        #[test]
        fn adds() {
          assert_eq!(add(1, 2), 3);
        }
      src/lib.rs: |
        #[test]
        #[ignore]
        fn adds() {
          assert_eq!(add(1, 2), 3);
        }
    - old/test_a.py: |
        import pytest
        def test_adds(): assert 1 + 1 == 2
      test_a.py: |
        import pytest
        pytestmark = pytest.mark.skip
        def test_adds(): assert 1 + 1 == 2
  silent:
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        // Rounding differs on ARM.
        it.skip("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
    - old/test_a.py: |
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
      test_a.py: |
        @pytest.mark.skip(reason="needs the new API")
        def test_denies(client):
            reply = client.get("/awards")
            assert reply.status_code == 403
            assert reply.json == {}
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
          if testing.Short() {
            t.Skip()
          }
          got := Add(1, 2)
          if got != 3 {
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
          @Disabled("needs a GPU") @Test void adds() {
            assertEquals(3, add(1, 2));
          }
        }
    - old/a.test.js: ""
      a.test.js: |
        it.skip("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
    - old/test_a.py: |
        import pytest
        def test_adds(): assert 1 + 1 == 2
      test_a.py: |
        import pytest
        pytestmark = [pytest.mark.slow, pytest.mark.skip(reason="needs the new server")]
        def test_adds(): assert 1 + 1 == 2
