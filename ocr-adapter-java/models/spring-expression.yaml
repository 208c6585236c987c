language: java
package: org.springframework:spring-expression
imports: [org.springframework.expression]
extends:
  org.springframework.expression.spel.standard.SpelExpressionParser: org.springframework.expression.ExpressionParser
concepts:
  - concept: code.text
    call:
      - org.springframework.expression.ExpressionParser.parseExpression
      - org.springframework.expression.spel.standard.SpelExpressionParser.parseRaw
    position: 0
