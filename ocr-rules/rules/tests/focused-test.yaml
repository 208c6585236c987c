id: tests/focused-test
title: Focused test (`only`) left in
severity: medium
category: maintainability
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Remove it, so that the other tests run again.
description: |
  With a focused test, the runner skips the other tests in the file or in the whole suite, and still
  reports success.
zh:
  title: 测试中遗留了 `only`
  suggestion: 删除它，让其他测试恢复运行。
  description: |
    测试运行器会跳过该文件或整个测试套件中的其他测试，却仍然报告成功。
match:
  change: focused-test
tests:
  fires:
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it.only("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
    - old/a.spec.ts: ""
      a.spec.ts: 'describe.only("cart", () => {});'
    - old/a.test.js: |
        it("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        fit("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
  silent:
    - old/a.test.js: |
        it.only("adds", () => {
          expect(add(1, 2)).toBe(3);
          expect(add(0, 0)).toBe(0);
        });
      a.test.js: |
        it.only("adds", () => {
          expect(add(1, 2)).toBe(1 + 2);
          expect(add(0, 0)).toBe(0);
        });
    - old/a.js: ""
      a.js: 'query.only("name", () => {});'
    - old/a.test.js: ""
      a.test.js: 'it("reads", () => query.only("name"));'
