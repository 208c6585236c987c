id: correctness/field-never-set
title: Field is used but never assigned
languages: [go, java, javascript]
severity: medium
cwe: [CWE-908]
heuristic: true
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Initialize the field where the object is created.
description: |
  The field is always null, so using it fails or blocks forever. The rule checks only fields that
  have no annotation and cannot be set from outside their own class or package.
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
    - log.go: |
        package db
        type Logger struct{ sink *Sink }
        func (l *Logger) Level() int { return l.sink.level }
      db.go: |
        package db
        type Sink struct{ level int }
        func open() *Logger { return &Logger{&Sink{}} }
