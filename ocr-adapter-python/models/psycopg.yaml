language: python
package: [psycopg, psycopg-pool]
imports: [psycopg, psycopg_pool]
returns:
  psycopg.connect: dbapi.Connection
  psycopg.Connection.connect: dbapi.Connection
  psycopg.AsyncConnection.connect: dbapi.Connection
  psycopg_pool.ConnectionPool.{connection,getconn}: dbapi.Connection
  psycopg_pool.AsyncConnectionPool.{connection,getconn}: dbapi.Connection
extends:
  psycopg.{Connection,AsyncConnection}: dbapi.Connection
  psycopg.{Cursor,AsyncCursor}: dbapi.Cursor
concepts:
  - { concept: sql.fragment, call: [psycopg.sql.SQL], position: 0, keyword: obj }
  - { concept: sql.escaped, call: ["psycopg.sql.{Identifier,Literal,quote}"] }
  - { concept: credential, call: [psycopg.connect], keyword: password }
  - { concept: resource.open, call: [psycopg.connect] }
