id: correctness/format-mismatch
title: Placeholders do not fit their arguments
languages: [go, java, javascript, python]
severity: medium
cwe: [CWE-685]
precision: high
owner: ocr
message: "{code.fault}"
suggestion: Give one value for each placeholder, in the style that this function takes.
description: |
  The message is garbled or lost, or the call fails, and mostly on an error path that no test takes.
  The rule knows a function's style from the library models, through the project's own wrappers, or
  from how the file's other calls of it fill their placeholders.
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
