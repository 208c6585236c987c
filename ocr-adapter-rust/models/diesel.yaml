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
