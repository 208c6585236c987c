id: reliability/unawaited-call
title: New call lacks the await that other callers use
severity: medium
category: reliability
cwe: [CWE-252]
yields_to: [correctness/missing-await]
heuristic: true
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Await it. If it should run in the background, say so with `void` or a comment.
description: |
  Without an `await`, the code continues before the work is done, and a failure goes unnoticed. The
  rule needs no type information. It reports only if at least three other calls await the same
  function, and the other calls that await it outnumber those that do not by at least eight to one.
  If the project declares the function as async, one awaited call is enough instead of three.
zh:
  title: 新增的调用没有 await，而该函数的其他调用都有
  suggestion: 加上 await。如果它本应独立运行，请用 `void` 或注释表明。
  description: |
    操作尚未完成，代码就继续执行，失败了也无人察觉。本规则不依赖类型信息，
    而是要求至少另有三处调用 await 了同一函数，且其他调用中，有 await 的至少是没有的八倍。
    如果项目把该函数声明为异步，有一处就够了。
match:
  pattern: _ as code where skips_usual_await()
tests:
  fires:
    - old/a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
      a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
        async function one(post) {
          post.saveDraft(); // ocr-expect
        }
    - old/a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
      a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
        async function one(post) {
          const saved = post.saveDraft();
          return saved.id;
        }
    - old/a.py: |
        async def all(db):
            await db.commit()
            await db.commit()
            await db.commit()
      a.py: |
        async def all(db):
            await db.commit()
            await db.commit()
            await db.commit()
        async def one(db):
            db.commit()
  silent:
    - old/a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
      a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
        async function one(post) {
          void post.saveDraft();
          return post.saveDraft();
        }
    - old/a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
        async function other(d) { d.saveDraft(); }
      a.js: |
        async function all(a, b, c) {
          await a.saveDraft(); await b.saveDraft(); await c.saveDraft();
        }
        async function other(d) { d.saveDraft(); }
        async function one(post) {
          post.saveDraft();
        }
    - old/a.py: |
        async def all(db):
            await db.commit()
            await db.commit()
            await db.commit()
      a.py: |
        async def all(db):
            await db.commit()
            await db.commit()
            await db.commit()
        async def one(repository):
            repository.commit()
    - old/a.js: |
        async function all(jobs) { await jobs.limit(1); await jobs.limit(2); await jobs.limit(3); }
      a.js: |
        async function all(jobs) { await jobs.limit(1); await jobs.limit(2); await jobs.limit(3); }
        async function some(jobs, most) {
          if (most) { jobs.limit(most); }
          return await jobs;
        }
    - old/a.js: |
        async function all(jobs) { await jobs.limit(1); await jobs.limit(2); await jobs.limit(3); }
      a.js: |
        async function all(jobs) { await jobs.limit(1); await jobs.limit(2); await jobs.limit(3); }
        async function some(db, most) {
          const query = db("jobs").where("done", false);
          if (most) { query.limit(most); }
          await query.update({ done: true });
        }
