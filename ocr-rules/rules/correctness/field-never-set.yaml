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
zh:
  title: 字段被使用，却从未赋值
  suggestion: 在创建对象时给它赋值。
  description: |
    该字段始终为空，使用它会出错或永远阻塞。本规则只检查仅能由所在类或包赋值、且不带注解的字段。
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
