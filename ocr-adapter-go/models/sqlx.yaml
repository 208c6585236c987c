language: go
package: github.com/jmoiron/sqlx
imports: [github.com/jmoiron/sqlx]
returns:
  github.com/jmoiron/sqlx.{Open,MustOpen,Connect,ConnectContext,MustConnect,NewDb}: github.com/jmoiron/sqlx.DB
  github.com/jmoiron/sqlx.DB.Unsafe: github.com/jmoiron/sqlx.DB
  github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin,MustBeginTx}: github.com/jmoiron/sqlx.Tx
  github.com/jmoiron/sqlx.Conn.BeginTxx: github.com/jmoiron/sqlx.Tx
  github.com/jmoiron/sqlx.DB.Connx: github.com/jmoiron/sqlx.Conn
extends:
  github.com/jmoiron/sqlx.DB: database/sql.DB
  github.com/jmoiron/sqlx.Tx: database/sql.Tx
  github.com/jmoiron/sqlx.Conn: database/sql.Conn
  github.com/jmoiron/sqlx.{Ext,ExtContext,Queryer,QueryerContext,Execer,ExecerContext}: github.com/jmoiron/sqlx.DB
behaviours:
  # What these add is bound.
  same: ["github.com/jmoiron/sqlx.{In,Named}"]
  derive: ["*.Rebind"]
concepts:
  - concept: sql.fragment
    call:
      - github.com/jmoiron/sqlx.DB.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}
      - github.com/jmoiron/sqlx.Tx.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}
    position: 0
  - concept: sql.fragment
    call:
      - github.com/jmoiron/sqlx.{MustExec,NamedExec,NamedQuery,Preparex}
      - github.com/jmoiron/sqlx.DB.{Get,Select,QueryxContext,QueryRowxContext,MustExecContext,NamedExecContext}
      - github.com/jmoiron/sqlx.DB.{NamedQueryContext,PreparexContext,PrepareNamedContext}
      - github.com/jmoiron/sqlx.Tx.{Get,Select,QueryxContext,QueryRowxContext,MustExecContext,NamedExecContext}
      - github.com/jmoiron/sqlx.Tx.{PreparexContext,PrepareNamedContext}
      - github.com/jmoiron/sqlx.Conn.{QueryxContext,QueryRowxContext,PreparexContext}
    position: 1
  - concept: sql.fragment
    call:
      - github.com/jmoiron/sqlx.{Get,Select,MustExecContext,NamedExecContext,NamedQueryContext,PreparexContext}
      - github.com/jmoiron/sqlx.DB.{GetContext,SelectContext}
      - github.com/jmoiron/sqlx.Tx.{GetContext,SelectContext}
      - github.com/jmoiron/sqlx.Conn.{GetContext,SelectContext}
    position: 2
  - { concept: sql.fragment, call: ["github.com/jmoiron/sqlx.{GetContext,SelectContext}"], position: 3 }
  - concept: db.read
    call:
      - github.com/jmoiron/sqlx.DB.{Get,GetContext,Select,SelectContext}
      - github.com/jmoiron/sqlx.Tx.{Get,GetContext,Select,SelectContext}
  - { concept: db.transaction, call: ["github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin}"] }
  - concept: resource.open
    call:
      - github.com/jmoiron/sqlx.DB.{Queryx,QueryxContext,NamedQuery}
      - github.com/jmoiron/sqlx.Tx.{Queryx,QueryxContext,NamedQuery}
