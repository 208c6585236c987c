language: go
package: [github.com/jackc/pgx/v5, github.com/jackc/pgx/v4]
imports: [github.com/jackc/pgx]
returns:
  github.com/jackc/pgx.{Connect,ConnectConfig}: github.com/jackc/pgx.Conn
  github.com/jackc/pgx/v5/pgxpool.Conn.Conn: github.com/jackc/pgx.Conn
  github.com/jackc/pgx.Conn.{Begin,BeginTx}: github.com/jackc/pgx.Tx
  github.com/jackc/pgx.Tx.Begin: github.com/jackc/pgx.Tx
  github.com/jackc/pgx/v5/pgxpool.{New,NewWithConfig}: github.com/jackc/pgx/v5/pgxpool.Pool
  github.com/jackc/pgx/v4/pgxpool.{Connect,ConnectConfig}: github.com/jackc/pgx/v5/pgxpool.Pool
  github.com/jackc/pgx/v5/pgxpool.Pool.Acquire: github.com/jackc/pgx/v5/pgxpool.Conn
extends:
  github.com/jackc/pgx/v4/pgxpool: github.com/jackc/pgx/v5/pgxpool
  github.com/jackc/pgx/v5/pgxpool.{Pool,Conn}: github.com/jackc/pgx.Conn
concepts:
  - concept: sql.text
    call:
      - github.com/jackc/pgx.Conn.{Query,QueryRow,Exec}
      - github.com/jackc/pgx.Tx.{Query,QueryRow,Exec}
    position: 1
  - { concept: sql.fragment, call: [github.com/jackc/pgx.Batch.Queue], position: 0 }
  - concept: sql.fragment
    call: [github.com/jackc/pgx.Conn.Prepare, github.com/jackc/pgx.Tx.Prepare]
    position: 2
  - { concept: sql.escaped, call: [github.com/jackc/pgx.Identifier] }
  - { concept: db.transaction, call: ["github.com/jackc/pgx.Conn.{Begin,BeginTx}"] }
  - concept: storage.write
    call:
      - github.com/jackc/pgx.Conn.Exec
      - github.com/jackc/pgx.Tx.{Exec,Commit}
