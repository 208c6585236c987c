id: correctness/field-never-set
title: A field is used, and nothing sets it
languages: [go, java, javascript]
severity: medium
cwe: [CWE-908]
precision: high
owner: ocr
message: "{code.fault}"
suggestion: Give it a value where the object is made.
description: |
  It is always null, so its use fails or waits for ever. The rule looks at fields that only their
  own class or package can set, and that have no annotation.
match:
  pattern: _ as code where is_never_set()
tests:
  fires:
    - go: |
        package main
        type Service struct {
          hellos chan int // ocr-expect
        }
        func (s *Service) run() { s.hellos <- 1 }
    - java: "class A { private Pool pool; void stop() { pool.shutdown(); } }"
    - typescript: "class A { private pool: Pool; stop() { this.pool.end(); } }"
  silent:
    - go: |
        package main
        type Service struct { hellos chan int }
        func New() *Service { return &Service{hellos: make(chan int)} }
        func (s *Service) run() { s.hellos <- 1 }
    - java: "class A { @Inject private Pool pool; void stop() { pool.shutdown(); } }"
    - typescript: "class A { private pool: Pool; start() { this.pool = make(); } stop() { this.pool.end(); } }"
