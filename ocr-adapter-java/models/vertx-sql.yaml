language: java
package: io.vertx:vertx-sql-client
imports: [io.vertx.sqlclient]
extends:
  io.vertx.sqlclient.{Pool,SqlConnection}: io.vertx.sqlclient.SqlClient
parameters:
  - callback_of: ["io.vertx.sqlclient.Pool.{withConnection,withTransaction}"]
    types: [io.vertx.sqlclient.SqlConnection]
concepts:
  - concept: sql.fragment
    call:
      - io.vertx.sqlclient.SqlClient.{query,preparedQuery}
      - io.vertx.sqlclient.SqlConnection.prepare
    position: 0
