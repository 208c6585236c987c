language: python
package: aiomysql
imports: [aiomysql]
returns:
  aiomysql.connect: dbapi.Connection
  aiomysql.Pool.acquire: dbapi.Connection
  aiomysql.create_pool: aiomysql.Pool
extends:
  aiomysql.Connection: dbapi.Connection
concepts:
  - { concept: credential, call: ["aiomysql.{connect,create_pool}"], keyword: password }
