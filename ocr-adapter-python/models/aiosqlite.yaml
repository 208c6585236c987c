language: python
package: aiosqlite
imports: [aiosqlite]
returns:
  aiosqlite.connect: aiosqlite.Connection
extends:
  aiosqlite.Connection: dbapi.Connection
  aiosqlite.Cursor: dbapi.Cursor
concepts:
  - concept: sql.fragment
    call: ["aiosqlite.Connection.{execute_fetchall,execute_insert}"]
    position: 0
    keyword: sql
