language: rust
package: deadpool-postgres
imports: [deadpool_postgres]
returns:
  deadpool_postgres.Pool.get: deadpool_postgres.Client
extends:
  deadpool_postgres.tokio_postgres: tokio_postgres
  deadpool_postgres.{Client,Object,GenericClient}: tokio_postgres.Client
  deadpool_postgres.Transaction: tokio_postgres.Transaction
concepts:
  - concept: sql.fragment
    call:
      - deadpool_postgres.Client.{prepare_cached,prepare_typed_cached}
      - "*.{prepare_cached,prepare_typed_cached,simple_query,batch_execute}"
    position: 0
