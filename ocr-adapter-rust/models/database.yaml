language: rust
returns:
  sqlx.{query,query_as,query_scalar}: sqlx.Query
  sqlx.Query.{bind,map}: sqlx.Query
  sqlx.QueryBuilder.{build,build_query_as,build_query_scalar}: sqlx.Query
  sqlx.Pool.begin: sqlx.Transaction
  rusqlite.Connection.{open,open_in_memory}: rusqlite.Connection
  rusqlite.Connection.{transaction,unchecked_transaction}: rusqlite.Transaction
extends:
  sqlx.{PgPool,MySqlPool,SqlitePool,postgres.PgPool,mysql.MySqlPool,sqlite.SqlitePool}: sqlx.Pool
  rusqlite.Transaction: rusqlite.Connection
  tokio_postgres.Transaction: tokio_postgres.Client
  deadpool_postgres.{Client,Object}: tokio_postgres.Client
builders: [sqlx.QueryBuilder, "sqlx.{postgres.PgConnectOptions,mysql.MySqlConnectOptions}"]
concepts:
  - concept: db.read
    call: ["sqlx.Query.{fetch_one,fetch_optional,fetch_all}", "rusqlite.Connection.{query_row,query_one}"]
  - concept: sql.text
    call: ["{tokio_postgres,postgres}.Client.{query,query_one,query_opt,execute}", rusqlite.Connection.execute]
    position: 0
  - concept: storage.write
    call:
      - "{sqlx,rusqlite,tokio_postgres,postgres}.Transaction.commit"
      - "{sqlx.Query,rusqlite.Connection,tokio_postgres.Client,postgres.Client}.execute"
  - concept: db.transaction
    call: [sqlx.Pool.begin, "rusqlite.Connection.{transaction,unchecked_transaction}", "{tokio_postgres,postgres}.Client.transaction"]
  - concept: credential
    call: ["sqlx.{postgres.PgConnectOptions,mysql.MySqlConnectOptions}.password"]
    position: 0
  - concept: sql.fragment
    call:
      - sqlx.{query,query_as,query_scalar,query_with,query_as_with,query_scalar_with,raw_sql,QueryBuilder.new,QueryBuilder.push}
      - sqlx.Pool.{execute,fetch_all,fetch_one,fetch_optional}
      - diesel.{sql_query,dsl.sql,dsl.sql_query,prelude.sql_query}
      - rusqlite.Connection.{prepare,prepare_cached,query_row,query_one,query_row_and_then,execute_batch}
      - "{tokio_postgres,postgres}.Client.{prepare,simple_query,batch_execute}"
    position: 0
  # Diesel's connections have many types.
  - { concept: db.transaction, call: ["*.{transaction,run_transaction}"] }
