language: rust
package: duckdb
imports: [duckdb]
# Its interface is a copy of rusqlite's.
extends:
  duckdb.Connection: rusqlite.Connection
  duckdb.Transaction: rusqlite.Transaction
concepts:
  - { concept: sql.fragment, call: ["*.execute_batch"], position: 0 }
