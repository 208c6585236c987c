language: java
package: com.querydsl:querydsl-core
imports: [com.querydsl]
concepts:
  - concept: sql.fragment
    call: ["com.querydsl.core.types.dsl.Expressions.{stringTemplate,booleanTemplate}"]
    position: 0
  - concept: sql.fragment
    call:
      - com.querydsl.core.types.dsl.Expressions.{template,simpleTemplate,numberTemplate,dateTemplate,dateTimeTemplate}
    position: 1
