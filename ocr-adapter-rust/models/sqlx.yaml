language: rust
package: sqlx
imports: [sqlx]
# A made-up type for `Query`, `QueryAs` and `QueryScalar`.
unchecked: [sqlx.Query]
returns:
  sqlx.{query,query_as,query_scalar}: sqlx.Query
  sqlx.Query.{bind,map}: sqlx.Query
  sqlx.QueryBuilder.{build,build_query_as,build_query_scalar}: sqlx.Query
  sqlx.QueryBuilder.separated: sqlx.query_builder.Separated
  sqlx.Pool.{connect,connect_with,connect_lazy}: sqlx.Pool
  sqlx.Pool.begin: sqlx.Transaction
  sqlx.Pool.acquire: sqlx.Executor
extends:
  sqlx.{PgPool,MySqlPool,SqlitePool,AnyPool}: sqlx.Pool
  sqlx.postgres.PgPool: sqlx.Pool
  sqlx.mysql.MySqlPool: sqlx.Pool
  sqlx.sqlite.SqlitePool: sqlx.Pool
  sqlx.{Pool,Transaction,PgConnection,MySqlConnection,SqliteConnection}: sqlx.Executor
  sqlx.query_builder.QueryBuilder: sqlx.QueryBuilder
builders:
  - sqlx.QueryBuilder
  - sqlx.query_builder.Separated
  - sqlx.postgres.PgConnectOptions
  - sqlx.mysql.MySqlConnectOptions
behaviours:
  # It only silences the compiler.
  same: [sqlx.AssertSqlSafe]
concepts:
  - concept: sql.fragment
    call:
      - sqlx.{query,query_as,query_scalar,query_with,query_as_with,query_scalar_with,raw_sql}
      - sqlx.QueryBuilder.{new,with_arguments,push}
      - sqlx.query_builder.Separated.{push,push_unseparated}
      - sqlx.Executor.{execute,execute_many,fetch,fetch_all,fetch_one,fetch_optional,prepare}
    position: 0
  - { concept: db.read, call: ["sqlx.Query.{fetch_one,fetch_optional,fetch_all}"] }
  - { concept: db.transaction, call: [sqlx.Pool.begin, "*.transaction"] }
  - { concept: storage.write, call: [sqlx.Transaction.commit, sqlx.Query.execute] }
  - concept: credential
    call: [sqlx.postgres.PgConnectOptions.password, sqlx.mysql.MySqlConnectOptions.password]
    position: 0
