id: reliability/empty-handler
title: Empty handler catches every error
languages: [java, javascript, python]
severity: low
category: reliability
cwe: [CWE-390]
profile: audit
precision: unmeasured
heuristic: true
owner: ocr
yields_to: [reliability/swallowed-error]
message: this handler is empty, so a failure leaves no trace
suggestion: Log the error. If it is safe to ignore, say why in a comment.
description: |
  An empty handler hides the failure and its cause. The rule reports empty handlers that catch every
  error or a storage failure. It does not report cleanup code, or a handler whose intent is shown by
  a comment or by a name such as `ignored`. It also skips attempts with a fallback, where the code
  being tried returns, only computes or collects values, or overwrites a default.
zh:
  title: 空的异常处理捕获了所有错误
  message: "此处的错误处理是空的，失败不会留下任何痕迹"
  suggestion: 把该错误记入日志。如果可以放心忽略，请在注释中说明原因。
  description: |
    空的错误处理会掩盖失败及其原因。本规则报告捕获所有错误或存储故障的空异常处理。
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
    where not has_comment() and not comment_matches(/(?i)ignor|best.effort|optional|may fail|can fail|harmless|swallow|suppress|try to/)
      and not in_error_path() and not in_test()
tests:
  fires:
    - python: |
        try:
            channel.send_notice(job)
        except Exception:  # ocr-expect
            pass
    - java: class A { void f() { try { refresh(); } catch (Exception e) {} } }
    - javascript: async function f() { try { await refreshList(); } catch {} }
  silent:
    - python: |
        try:
            channel.send_notice(job)
        except ConnectionError:
            pass
    - java: class A { void f() { try { refresh(); } catch (Exception ignored) {} } }
    - javascript: function f() { try { return JSON.parse(text); } catch {} return null; }
