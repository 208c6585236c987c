language: go
imports: [database/sql]
returns:
  database/sql.{Open,OpenDB}: database/sql.DB
  database/sql.DB.Conn: database/sql.Conn
  database/sql.DB.{Begin,BeginTx}: database/sql.Tx
  database/sql.Conn.BeginTx: database/sql.Tx
  database/sql.DB.{Prepare,PrepareContext}: database/sql.Stmt
  database/sql.Tx.{Prepare,PrepareContext}: database/sql.Stmt
  database/sql.Conn.PrepareContext: database/sql.Stmt
concepts:
  - concept: sql.text
    call:
      - database/sql.DB.{Query,QueryRow,Exec}
      - database/sql.Tx.{Query,QueryRow,Exec}
    position: 0
  - concept: sql.text
    call:
      - database/sql.DB.{QueryContext,QueryRowContext,ExecContext}
      - database/sql.Tx.{QueryContext,QueryRowContext,ExecContext}
      - database/sql.Conn.{QueryContext,QueryRowContext,ExecContext}
    position: 1
  - concept: sql.fragment
    call: [database/sql.DB.Prepare, database/sql.Tx.Prepare]
    position: 0
  - concept: sql.fragment
    call: [database/sql.DB.PrepareContext, database/sql.Tx.PrepareContext, database/sql.Conn.PrepareContext]
    position: 1
  - { concept: db.read, call: ["database/sql.Stmt.{Query,QueryContext,QueryRow,QueryRowContext}"] }
  - concept: db.transaction
    call:
      - database/sql.DB.{Begin,BeginTx}
      - database/sql.Conn.BeginTx
  - concept: storage.write
    call:
      - database/sql.DB.{Exec,ExecContext}
      - database/sql.Tx.{Exec,ExecContext,Commit}
      - database/sql.Conn.ExecContext
      - database/sql.Stmt.{Exec,ExecContext}
  - concept: resource.open
    call:
      - database/sql.DB.{Query,QueryContext}
      - database/sql.Tx.{Query,QueryContext}
      - database/sql.Conn.QueryContext
      - database/sql.Stmt.{Query,QueryContext}
