id: reliability/swallowed-error
title: Empty handler swallows an error
languages: [go, java, javascript, python, rust]
severity: medium
category: reliability
cwe: [CWE-390]
precision: low
heuristic: true
owner: ocr
requires: [reliability/empty-handler]
message: this handler is empty, so a failure passes as a success
suggestion: Handle, propagate or log the error. If it is safe to ignore, say why in a comment.
question: Would someone need to know that this failed?
description: |
  An empty handler around a write loses data without a trace. The rule reports an empty handler that
  catches a storage failure, or that catches every error of code which saves something: it writes to
  a database or a file, directly or through the project's functions, or calls a function with a name
  such as `save`. It also reports an empty `if err != nil`, and an empty error arm after a write. It
  does not report cleanup code, or a handler whose intent is shown by a comment or by a name such as
  `ignored`. Other empty handlers are mostly best effort on purpose, and are left to
  `reliability/empty-handler` in the `audit` profile.
zh:
  title: 错误被捕获后又被吞掉
  message: "此处的错误处理是空的，失败会被当成成功"
  suggestion: 处理该错误、向上传递或记入日志。如果可以放心忽略，请在注释中说明原因。
  description: |
    包住写操作的空错误处理会让数据悄悄丢失。本规则报告两类空的异常处理：捕获存储故障的；捕获所有错误、且被包住的代码会保存数据的，
    即直接或通过项目自己的函数写数据库或文件，或调用名称类似 `save` 的函数。也报告空的 `if err != nil`，以及写操作之后空的错误分支。
    不报告清理代码，也不报告注释或 `ignored` 之类的名称表明是有意为之的情况。
    其他空的异常处理多是有意的尽力而为，由 `audit` 配置中的 `reliability/empty-handler` 报告。
match:
  at: handler
  pattern: |
    (Try(
      body: _ as attempt,
      catches: (
        Catch(body: Block(items: []), caught: []) | Catch(body: Block(items: []), caught: Concept("error.broad" | "error.failure"))
        where not is Catch(pattern: Bind(/(?i)ignore|expected|unused|^_/))
      ) as handler
    ) where is Rule("reliability/empty-handler")
      and (handler is Catch(caught: Concept("error.failure")) or attempt has (FunctionCall
        where not name_matches(/^(remove|unlink|rm|rmdir|rmtree|delete_if_exists)(_sync)?$/)
          and (name_matches(/^(save|store|persist|insert|upsert|commit|write|append|add|create|update|move|rename|enqueue|publish|schedule)(_|$)/)
            or is FunctionCall(arguments: (_ where value_matches(/(?i)^\s*((insert|merge)\s.*into|update\s+\S+\s+set|delete\s+from)\s/)))
            or leads_to("db.write", "file.write", "storage.write")))))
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
    - python: |
        import shutil
        def archive(path): shutil.move(path, "/archive")
        def finish(job):
            try:
                archive(job.path)
            except Exception:  # ocr-expect
                pass
  silent:
    - python: |
        def finish(job):
            try:
                channel.send_notice("update", job)
            except Exception:
                pass
    - javascript: async function f() { try { await refreshList(); } catch {} }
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
