language: python
package: pymysql
imports: [pymysql]
returns:
  pymysql.{connect,Connect}: dbapi.Connection
extends:
  pymysql.Connection: dbapi.Connection
  pymysql.connections.Connection: dbapi.Connection
  pymysql.cursors.{Cursor,DictCursor}: dbapi.Cursor
concepts:
  - { concept: credential, call: [pymysql.connect], keyword: password }
  - { concept: connect.timeout, call: [pymysql.connect], keyword: connect_timeout }
  - { concept: time.seconds, call: [pymysql.connect], keyword: connect_timeout }
  - { concept: resource.open, call: [pymysql.connect] }
  - { concept: blocking.call, call: [pymysql.connect] }
