language: rust
package: [tokio-postgres, postgres, postgres-protocol]
imports: [tokio_postgres, postgres, postgres_protocol]
returns:
  postgres.Client.connect: postgres.Client
  postgres.Config.connect: postgres.Client
  tokio_postgres.Client.transaction: tokio_postgres.Transaction
extends:
  tokio_postgres.{Transaction,GenericClient}: tokio_postgres.Client
  postgres.Client: tokio_postgres.Client
  postgres.Transaction: tokio_postgres.Transaction
builders: [tokio_postgres.Config, postgres.Config]
concepts:
  - concept: sql.text
    call: ["tokio_postgres.Client.{query,query_one,query_opt,query_raw,query_typed,execute,execute_raw}"]
    position: 0
  - concept: sql.fragment
    call:
      - tokio_postgres.Client.{prepare,prepare_typed,copy_in,copy_out,simple_query,batch_execute}
      # `connect` gives the client in a pair, where its type is lost.
      - "*.{simple_query,batch_execute}"
    position: 0
  - { concept: sql.escaped, call: ["postgres_protocol.escape.{escape_literal,escape_identifier}"] }
  - { concept: db.transaction, call: [tokio_postgres.Client.transaction, "*.transaction"] }
  - { concept: storage.write, call: [tokio_postgres.Transaction.commit, tokio_postgres.Client.execute] }
  - { concept: credential, call: [tokio_postgres.Config.password, postgres.Config.password], position: 0 }
