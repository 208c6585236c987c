language: java
package: org.jooq:jooq
imports: [org.jooq]
returns:
  org.jooq.impl.DSL.using: org.jooq.DSLContext
behaviours:
  # They bind, quote or escape what they are given.
  clean: ["org.jooq.impl.DSL.{val,value,inline,param,name,quotedName}"]
concepts:
  - concept: sql.fragment
    call:
      - org.jooq.DSLContext.{fetch,fetchOne,fetchSingle,fetchOptional,fetchLazy}
      - org.jooq.DSLContext.{fetchMany,fetchValue,execute,query,resultQuery}
      - org.jooq.impl.DSL.{sql,field,table,condition,query,resultQuery}
    position: 0
  - { concept: sql.if-text, call: ["*.{where,having}"], position: 0 }
  - concept: db.write
    call:
      - org.jooq.DSLContext.{insertInto,mergeInto,update,delete,deleteFrom,truncate,executeInsert,executeUpdate}
      - org.jooq.DSLContext.{executeDelete,batchInsert,batchUpdate,batchDelete,batchStore}
  - concept: db.query
    call:
      - org.jooq.DSLContext.{select,selectFrom,selectDistinct,selectCount,selectOne,selectQuery,fetchCount}
      - org.jooq.DSLContext.fetchExists
