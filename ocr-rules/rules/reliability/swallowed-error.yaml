id: reliability/swallowed-error
title: Empty handler swallows an error
languages: [go, java, javascript, python, rust]
severity: medium
category: reliability
cwe: [CWE-390]
precision: low
heuristic: true
owner: ocr
message: this handler is empty, so a failure passes as a success
suggestion: Handle, propagate or log the error. If it is safe to ignore, say why in a comment.
question: Would someone need to know that this failed?
description: |
  An empty handler hides the failure and its cause. The rule reports empty handlers that catch every
  error or a storage failure, an empty `if err != nil`, and an empty error arm after a write. It
  does not report cleanup code, or a handler whose intent is shown by a comment or by a name such as
  `ignored`. It also skips best-effort attempts with a fallback, where the code being tried returns,
  only computes or collects values, or overwrites a default.
zh:
  title: 错误被捕获后又被吞掉
  message: "此处的错误处理是空的，失败会被当成成功"
  suggestion: 处理该错误、向上传递或记入日志。如果可以放心忽略，请在注释中说明原因。
  description: |
    空的错误处理会掩盖失败及其原因。
    本规则报告捕获所有错误或存储故障的空异常处理、空的 `if err != nil`，以及写操作之后空的错误分支。
    以下情况不报告：注释或 `ignored` 之类的名称表明是有意为之；处于清理阶段；
    被包住的代码只是一次有兜底的尝试，即它会直接返回、只计算或收集值，或只是替换默认值。
match:
  at: handler
  pattern: |
    Try(
      body: _ as attempt,
      catches: (
        Catch(body: Block(items: []), caught: []) | Catch(body: Block(items: []), caught: Concept("error.broad" | "error.failure"))
        where not is Catch(pattern: Bind(/(?i)ignore|expected|unused|^_/))
      ) as handler
      where not attempt.is_fallback_attempt()
        and attempt has (New | FunctionCall
          where not is FunctionCall(/(?i)(^|\.)(close|disconnect|dispose|destroy|shutdown|terminate|kill|abort|cancel|release|rollback|unlink|remove|rm|delete)(Sync|Quietly|IfExists|tree|dir)?$/)
            and not name_matches(/^(un(observe|subscribe|register)|remove_(event_)?listener|trim|shrink|compact|evict|prune|clean_?up|(kill|terminate|dispose)_.*)$/)
            # A question changes nothing.
            and not name_matches(/^((is|has)_.*|isinstance|hasattr|exists(_sync)?)$/))
    )
    | (If(condition: Binary("!=", left: VariableRef(/^err$/), right: NullLiteral), then: Block(items: []), else: []) as handler)
    | Match(
      subject: Concept("storage.write") | Await(value: Concept("storage.write")),
      cases: Case(alternatives: Destructure(type: TypeRef("Err"), elements: [Wildcard | Bind]), condition: [], body: Block(items: [], tail: []) | Collection(elements: [])) as handler
    )
    where not has_comment() and not comment_matches(/(?i)ignor|best.effort|optional|may fail|can fail|harmless|swallow|suppress|try to/)
      and not in_error_path() and not in_test()
tests:
  fires:
    - python: |
        try:
            ledger.append(entry)
        except Exception:  # ocr-expect
            pass
    - java: |
        import java.io.IOException;
        class A { void f() { try { out.write(row); } catch (IOException e) {} } }
    - typescript: |
        // Save the order.
        try { await save(order); } catch {}
    - go: |
        package main
        func f() { err := save(); if err != nil {} }
    - rust: |
        fn f() {
            match std::fs::write(path, text) {
                Ok(()) => done(),
                Err(_) => {} // ocr-expect
            }
        }
    - python: |
        def f(order):
            session = connect()
            try:
                if order.is_valid(): session.add(order)
            except Exception:  # ocr-expect
                pass
  silent:
    - javascript: function f() { try { if (child.pid) killProcess(child.pid); } catch {} }
    - python: |
        class Capture:
            def __init__(self):
                self.messages = []
            def emit(self, record):
                try:
                    self.messages.append(record.text())
                except Exception:
                    pass
    - javascript: async function f() { try { if (browser.isConnected()) await browser.close(); } catch {} }
    - javascript: try { observer.unobserve(box); } catch (e) {}
    - javascript: function f() { try { storage.trim(); } catch {} }
    - python: |
        def hosts(url):
            found = set()
            try:
                found.add(urlparse(url).hostname)
            except Exception:
                pass
            return found
    - java: class A { void f() { var all = new java.util.ArrayList<Integer>(); try { all.add(parse(text)); } catch (Exception e) {} } }
    - python: |
        try:
            job.fields.setdefault("queued_at", time.time())
        except Exception:
            pass
    - python: |
        try:
            cache.pop(key)
        except KeyError:
            pass
    - python: |
        try:
            notify(user)
        except Exception:
            pass  # The order stands even if the mail is lost.
    - java: class A { void f() { try { send(); } catch (Exception ignored) {} } }
    - java: class A { void f() { try { open = false; in.close(); } catch (Exception e) {} } }
    - java: class A { void f() { int n = 0; try { n = parse(text); remember(n); } catch (Exception e) {} } }
    - java: class A { void close() { try { lock.signal(); } catch (Exception e) {} } }
    - javascript: function f() { try { return JSON.parse(text); } catch {} return null; }
    - go: |
        package main
        func f() { if err != nil {} else { done() } }
    - rust: fn f() { match text.parse() { Ok(n) => add(n), Err(_) => {} } }
