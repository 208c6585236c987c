id: correctness/format-mismatch
title: Format string does not match its arguments
languages: [go, java, javascript, python]
severity: medium
cwe: [CWE-685]
precision: medium
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Pass one value for each placeholder, and use the placeholder syntax that this function expects.
description: |
  A mismatched format string garbles or loses the message, or makes the call fail, usually on an
  error path that no test covers. The rule learns a function's placeholder syntax from ocr's library
  models, also through the project's own wrappers, or from the other calls to the function in the
  same file.
zh:
  title: 占位符与参数不匹配
  suggestion: 按该函数接受的占位符风格，为每个占位符各传一个值。
  description: |
    消息会错乱或丢失，或者调用直接失败，而且多半发生在测试走不到的错误路径上。
    函数的占位符风格来自库模型，经过项目自己的封装也能识别；
    本规则也会根据文件中对该函数的其他调用如何填充占位符来推断。
match:
  pattern: _ as code where misfits_placeholders()
tests:
  fires:
    - python: |
        import logging
        logging.warning("chunk %s not deleted")
    - python: 'text = "{} of {total}".format(1)'
    - python: 'print("%s of %s" % done, total)'
    - go: |
        package main
        import "log"
        func warn(format string, args ...any) { log.Printf(format, args...) }
        func f(name string) { warn("%s failed: %v", name) } // ocr-expect
    - go: |
        package main
        import "fmt"
        func f(n int) { fmt.Println("repaired %d entries", n) }
    - java: 'class A { String f(int n) { return String.format("retry {} times", n); } }'
    - java: |
        class A { void f() {
          own.info("a {}", a); own.info("b {}", b); own.warn("c {}", c);
          own.warn("over {} at {} in {}", a, b); // ocr-expect
        } }
    - javascript: |
        const util = require('util');
        util.format('%s of %s', done);
    - java: |
        class A { void f(int kind) { log.error("unknown kind={}" + kind); } }
  silent:
    - python: |
        import logging
        logging.info("%(user)s is 100%% done", values)
    - python: |
        import logging
        log = logging.getLogger()
        log.debug("folder: {}", path)
    - python: 'text = "%s of %s" % pair'
    - go: |
        package main
        import "fmt"
        func f(args ...any) { fmt.Printf("%s %s", args...); fmt.Printf("%[1]d %[1]x", 1) }
    - java: |
        import org.slf4j.Logger;
        class A { void f(Logger log, Exception e) { log.error("lost {}", id, e); String.format("a%n"); } }
    - javascript: |
        const util = require('util');
        util.format('%s', a, b);
    - java: |
        class A { void f(int kind) { log.error("unknown kind={}" + suffix, kind); } }
