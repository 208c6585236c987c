language: python
package: [psycopg2, psycopg2-binary]
imports: [psycopg2]
returns:
  psycopg2.connect: dbapi.Connection
  psycopg2.pool.SimpleConnectionPool.getconn: dbapi.Connection
  psycopg2.pool.ThreadedConnectionPool.getconn: dbapi.Connection
extends:
  psycopg2.extensions.connection: dbapi.Connection
  psycopg2.extensions.cursor: dbapi.Cursor
  psycopg2.extras.{DictCursor,RealDictCursor}: dbapi.Cursor
concepts:
  - { concept: sql.fragment, call: [psycopg2.sql.SQL], position: 0, keyword: string }
  - { concept: sql.fragment, call: [psycopg2.extensions.AsIs], position: 0 }
  - { concept: sql.fragment, call: ["psycopg2.extras.{execute_values,execute_batch}"], position: 1, keyword: sql }
  - { concept: sql.fragment, call: ["*.copy_expert"], position: 0, keyword: sql }
  - concept: sql.escaped
    call:
      - psycopg2.sql.{Identifier,Literal}
      - psycopg2.extensions.quote_ident
  - { concept: credential, call: [psycopg2.connect], keyword: password }
  - { concept: resource.open, call: [psycopg2.connect] }
  - { concept: blocking.call, call: [psycopg2.connect] }
