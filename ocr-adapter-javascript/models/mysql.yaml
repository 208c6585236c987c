language: javascript
package: [mysql2, mysql]
imports: [mysql2, mysql]
parameters:
  - callback_of: [mysql2.Connection.getConnection]
    types: [Error, mysql2.Connection]
returns:
  mysql2.{createConnection,createPool}: mysql2.Connection
  mysql2.Connection.{getConnection,promise}: mysql2.Connection
extends:
  mysql: mysql2
  mysql2/promise: mysql2
  mysql2.{Pool,PoolConnection}: mysql2.Connection
concepts:
  - { concept: sql.text, call: ["mysql2.Connection.{query,execute}"], position: 0 }
  - { concept: sql.fragment, call: ["mysql2.Connection.{query,execute}"], position: 0, option: sql }
  - concept: sql.fragment
    call:
      - mysql2.{format,raw}
      - mysql2.Connection.format
    position: 0
  - concept: sql.escaped
    call:
      - mysql2.{escape,escapeId,format}
      - mysql2.Connection.{escape,escapeId,format}
  - { concept: credential, call: ["mysql2.{createConnection,createPool}"], option: password }
  - { concept: tls.verify, call: ["mysql2.{createConnection,createPool}"], option: ssl.rejectUnauthorized }
  - { concept: connect.timeout, call: ["mysql2.{createConnection,createPool}"], option: connectTimeout }
  - { concept: time.milliseconds, call: ["mysql2.{createConnection,createPool}"], option: connectTimeout }
  - { concept: resource.open, call: [mysql2.Connection.getConnection] }
