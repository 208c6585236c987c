language: javascript
package: pg
imports: [pg]
returns:
  pg.Pool.connect: pg.Client
extends:
  pg.{PoolClient,ClientBase}: pg.Client
concepts:
  - { concept: sql.text, call: [pg.Pool.query, pg.Client.query], position: 0 }
  - { concept: sql.fragment, call: [pg.Pool.query, pg.Client.query], position: 0, option: text }
  - concept: sql.escaped
    call:
      - pg.{escapeLiteral,escapeIdentifier}
      - "*.{escapeLiteral,escapeIdentifier}"
  - { concept: credential, call: ["pg.{Pool,Client}"], option: password }
  - { concept: tls.verify, call: ["pg.{Pool,Client}"], option: ssl.rejectUnauthorized }
  - { concept: connect.timeout, call: ["pg.{Pool,Client}"], option: connectionTimeoutMillis }
  - { concept: time.milliseconds, call: ["pg.{Pool,Client}"], option: connectionTimeoutMillis }
  - { concept: resource.open, call: [pg.Pool.connect] }
