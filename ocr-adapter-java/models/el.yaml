language: java
package:
  - jakarta.el:jakarta.el-api
  - javax.el:javax.el-api
imports: [jakarta.el, javax.el]
returns:
  jakarta.el.ExpressionFactory.newInstance: jakarta.el.ExpressionFactory
extends:
  javax.el.ExpressionFactory: jakarta.el.ExpressionFactory
  javax.el.ELProcessor: jakarta.el.ELProcessor
concepts:
  - { concept: code.text, call: ["jakarta.el.ELProcessor.{eval,getValue,setValue}"], position: 0 }
  - concept: code.text
    call: ["jakarta.el.ExpressionFactory.{createValueExpression,createMethodExpression}"]
    position: 1
