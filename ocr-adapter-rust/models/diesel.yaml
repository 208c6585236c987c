language: rust
package: [diesel, diesel-async]
imports: [diesel, diesel_async]
returns:
  diesel.sql_query: diesel.query_builder.SqlQuery
  diesel.dsl.sql_query: diesel.query_builder.SqlQuery
  diesel.dsl.sql: diesel.expression.SqlLiteral
  diesel.query_builder.SqlQuery.{bind,sql,into_boxed}: diesel.query_builder.SqlQuery
  diesel.expression.SqlLiteral.{bind,sql}: diesel.expression.SqlLiteral
concepts:
  - concept: sql.fragment
    call:
      - diesel.sql_query
      - diesel.dsl.{sql,sql_query}
      - diesel.query_builder.SqlQuery.sql
      - diesel.expression.SqlLiteral.sql
      - "*.batch_execute"
    position: 0
  # Diesel's connections have many types.
  - { concept: db.transaction, call: ["*.transaction"] }
  - concept: db.write
    call:
      - diesel.{insert_into,insert_or_ignore_into,replace_into,update,delete}
      - diesel.dsl.{insert_into,insert_or_ignore_into,replace_into,update,delete}
      - "*.save_changes"
  # Not `*.load` or `*.first`, which atomics and slices have too.
  - concept: db.query
    call:
      - diesel.select
      - diesel.dsl.select
      - "*.{get_result,get_results,load_iter,load_stream,inner_join,left_join}"
