language: javascript
package: postgres
imports: [postgres]
parameters:
  - callback_of: [postgres.Sql.begin]
    types: [postgres.Sql]
returns:
  postgres: postgres.Sql
extends:
  postgres.TransactionSql: postgres.Sql
concepts:
  # Its tag binds what is put into a template.
  - { concept: sql.fragment, call: [postgres.Sql.unsafe], position: 0 }
  - { concept: credential, call: [postgres], option: password }
  - { concept: tls.verify, call: [postgres], option: ssl.rejectUnauthorized }
