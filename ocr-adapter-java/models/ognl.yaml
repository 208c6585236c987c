language: java
package: ognl:ognl
imports: [ognl]
concepts:
  - { concept: code.text, call: ["ognl.Ognl.{getValue,setValue,parseExpression}"], position: 0 }
