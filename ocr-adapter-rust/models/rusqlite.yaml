language: rust
package: rusqlite
imports: [rusqlite]
returns:
  rusqlite.Connection.{open,open_with_flags,open_in_memory}: rusqlite.Connection
  rusqlite.Connection.{transaction,transaction_with_behavior,unchecked_transaction}: rusqlite.Transaction
extends:
  rusqlite.{Transaction,Savepoint}: rusqlite.Connection
concepts:
  - { concept: sql.text, call: [rusqlite.Connection.execute], position: 0 }
  - concept: sql.fragment
    call:
      - rusqlite.Connection.{prepare,prepare_cached,query_row,query_one,query_row_and_then,execute_batch}
      # A connection from a pool has lost its type.
      - "*.execute_batch"
    position: 0
  - { concept: db.read, call: ["rusqlite.Connection.{query_row,query_one}"] }
  - concept: db.transaction
    call: ["rusqlite.Connection.{transaction,transaction_with_behavior,unchecked_transaction}"]
  - { concept: storage.write, call: [rusqlite.Transaction.commit, rusqlite.Connection.execute] }
  - { concept: file.path, call: ["rusqlite.Connection.{open,open_with_flags}"], position: 0 }
