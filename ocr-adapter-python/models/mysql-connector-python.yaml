language: python
package: mysql-connector-python
imports: [mysql.connector]
returns:
  mysql.connector.connect: dbapi.Connection
  mysql.connector.pooling.MySQLConnectionPool.get_connection: dbapi.Connection
extends:
  mysql.connector.MySQLConnection: dbapi.Connection
concepts:
  - { concept: credential, call: [mysql.connector.connect], keyword: password }
  - { concept: connect.timeout, call: [mysql.connector.connect], keyword: connect_timeout }
  - { concept: time.seconds, call: [mysql.connector.connect], keyword: connect_timeout }
  - { concept: connect.timeout, call: [mysql.connector.connect], keyword: connection_timeout }
  - { concept: time.seconds, call: [mysql.connector.connect], keyword: connection_timeout }
  - { concept: resource.open, call: [mysql.connector.connect] }
  - { concept: blocking.call, call: [mysql.connector.connect] }
