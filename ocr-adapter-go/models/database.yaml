language: go
returns:
  database/sql.{Open,OpenDB}: database/sql.DB
  database/sql.{DB,Conn}.{Begin,BeginTx}: database/sql.Tx
  database/sql.{DB,Tx,Conn}.{Prepare,PrepareContext}: database/sql.Stmt
  github.com/jmoiron/sqlx.{Open,Connect,MustConnect}: github.com/jmoiron/sqlx.DB
  github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin}: github.com/jmoiron/sqlx.Tx
  github.com/jackc/pgx.Connect: github.com/jackc/pgx.Conn
  github.com/jackc/pgx.Conn.{Begin,BeginTx}: github.com/jackc/pgx.Tx
  github.com/{beego/beego/v2/client,astaxie/beego}/orm.NewOrm: github.com/astaxie/beego/orm.Ormer
  gorm.io/gorm.Open: gorm.io/gorm.DB
extends:
  github.com/jmoiron/sqlx.DB: database/sql.DB
  github.com/jmoiron/sqlx.Tx: database/sql.Tx
  github.com/jackc/pgx/{v4,v5}/pgxpool.Pool: github.com/jackc/pgx.Conn
builders: [gorm.io/gorm.DB]
concepts:
  - concept: db.read
    call:
      - database/sql.Stmt.{Query,QueryContext,QueryRow,QueryRowContext}
      - github.com/jmoiron/sqlx.{DB,Tx}.{Get,GetContext,Select,SelectContext}
      - gorm.io/gorm.DB.{First,Last,Take,Find,Count,Pluck}
  - concept: sql.text
    call: ["database/sql.{DB,Tx}.{Query,QueryRow,Exec}"]
    position: 0
  - concept: sql.text
    call: ["database/sql.{DB,Tx,Conn}.{QueryContext,QueryRowContext,ExecContext}", "github.com/jackc/pgx.{Conn,Tx}.{Query,QueryRow,Exec}"]
    position: 1
  - concept: storage.write
    call: ["database/sql.{DB,Tx,Conn,Stmt}.{Exec,ExecContext}", database/sql.Tx.Commit, "github.com/jackc/pgx.{Conn,Tx}.Exec", github.com/jackc/pgx.Tx.Commit]
  - concept: db.transaction
    call: ["database/sql.{DB,Conn}.{Begin,BeginTx}", "github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin}", "github.com/jackc/pgx.Conn.{Begin,BeginTx}", "gorm.io/gorm.DB.{Begin,Transaction}"]
  - concept: sql.fragment
    call:
      - database/sql.{DB,Tx}.Prepare
      - github.com/jmoiron/sqlx.{DB,Tx}.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex}
      - gorm.io/gorm.DB.{Raw,Exec,Order,Group,Having,Joins,Table}
      - github.com/{beego/beego/v2/client,astaxie/beego}/orm.Ormer.Raw
    position: 0
  - concept: sql.fragment
    call: ["database/sql.{DB,Tx,Conn}.PrepareContext", "github.com/jmoiron/sqlx.{DB,Tx}.{Get,Select,QueryxContext,QueryRowxContext}"]
    position: 1
  - { concept: sql.fragment, call: ["github.com/jmoiron/sqlx.{DB,Tx}.{GetContext,SelectContext}"], position: 2 }
  # These also take a struct or a map, which they bind.
  - { concept: sql.if-text, call: ["gorm.io/gorm.DB.{Where,Or,Not,Select}"], position: 0 }
  - { concept: sql.escaped, call: ["github.com/lib/pq.{QuoteIdentifier,QuoteLiteral}"] }
  - { concept: resource.open, call: ["database/sql.{DB,Tx,Conn,Stmt}.{Query,QueryContext}"] }
