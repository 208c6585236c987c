language: python
package: oracledb
imports: [oracledb]
returns:
  oracledb.connect: dbapi.Connection
  oracledb.ConnectionPool.acquire: dbapi.Connection
  oracledb.create_pool: oracledb.ConnectionPool
extends:
  oracledb.Connection: dbapi.Connection
  oracledb.Cursor: dbapi.Cursor
concepts:
  - { concept: credential, call: ["oracledb.{connect,create_pool}"], keyword: password }
