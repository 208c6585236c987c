language: python
package: asyncpg
imports: [asyncpg]
unchecked:
  # A pool counts as a connection, since it has the same queries.
  - asyncpg.Connection.acquire
returns:
  asyncpg.{connect,create_pool}: asyncpg.Connection
  asyncpg.Connection.acquire: asyncpg.Connection
extends:
  asyncpg.Pool: asyncpg.Connection
  asyncpg.pool.Pool: asyncpg.Connection
  asyncpg.connection.Connection: asyncpg.Connection
concepts:
  - { concept: db.read, call: ["asyncpg.Connection.{fetch,fetchrow,fetchval}"] }
  - { concept: db.transaction, call: [asyncpg.Connection.transaction] }
  - { concept: sql.text, call: [asyncpg.Connection.execute], position: 0, keyword: query }
  - concept: sql.fragment
    call: ["asyncpg.Connection.{fetch,fetchrow,fetchval,fetchmany,prepare,cursor,copy_from_query}"]
    position: 0
    keyword: query
  - { concept: sql.fragment, call: [asyncpg.Connection.executemany], position: 0, keyword: command }
  - { concept: credential, call: ["asyncpg.{connect,create_pool}"], keyword: password }
