language: python
package: mysqlclient
imports: [MySQLdb]
returns:
  MySQLdb.{connect,Connect}: dbapi.Connection
extends:
  MySQLdb.connections.Connection: dbapi.Connection
  MySQLdb.cursors.{Cursor,DictCursor}: dbapi.Cursor
concepts:
  - { concept: credential, call: [MySQLdb.connect], keyword: password }
  - { concept: credential, call: [MySQLdb.connect], keyword: passwd }
  - { concept: connect.timeout, call: [MySQLdb.connect], keyword: connect_timeout }
  - { concept: time.seconds, call: [MySQLdb.connect], keyword: connect_timeout }
  - { concept: resource.open, call: [MySQLdb.connect] }
  - { concept: blocking.call, call: [MySQLdb.connect] }
