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
  - { concept: db.write, call: ["com.querydsl.jpa.impl.JPAQueryFactory.{insert,update,delete}"] }
  - concept: db.query
    call: ["com.querydsl.jpa.impl.JPAQueryFactory.{select,selectFrom,selectDistinct,selectOne,from}"]
