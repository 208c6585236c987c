language: go
returns:
  database/sql.{Open,OpenDB}: database/sql.DB
  database/sql.DB.Conn: database/sql.Conn
  database/sql.{DB,Conn}.{Begin,BeginTx}: database/sql.Tx
  database/sql.{DB,Tx,Conn}.{Prepare,PrepareContext}: database/sql.Stmt
  github.com/jmoiron/sqlx.{Open,MustOpen,Connect,ConnectContext,MustConnect,NewDb}: github.com/jmoiron/sqlx.DB
  github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin,MustBeginTx}: github.com/jmoiron/sqlx.Tx
  github.com/jackc/pgx.Connect: github.com/jackc/pgx.Conn
  github.com/jackc/pgx.Conn.{Begin,BeginTx}: github.com/jackc/pgx.Tx
  github.com/{beego/beego/v2/client,astaxie/beego}/orm.{NewOrm,NewOrmUsingDB,Ormer.Begin}: github.com/astaxie/beego/orm.Ormer
  github.com/astaxie/beego/orm.Ormer.QueryTable: github.com/astaxie/beego/orm.QuerySeter
  gorm.io/gorm.Open: gorm.io/gorm.DB
extends:
  github.com/jmoiron/sqlx.DB: database/sql.DB
  github.com/jmoiron/sqlx.Tx: database/sql.Tx
  github.com/jackc/pgx/{v4,v5}/pgxpool.Pool: github.com/jackc/pgx.Conn
  github.com/beego/beego/v2/client/orm.{Ormer,TxOrmer}: github.com/astaxie/beego/orm.Ormer
builders: [gorm.io/gorm.DB, github.com/astaxie/beego/orm.QuerySeter]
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
      - github.com/jmoiron/sqlx.{DB,Tx}.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}
      - gorm.io/gorm.DB.{Raw,Exec,Order,Group,Having,Joins,Table}
      - gorm.io/gorm.Expr
      - github.com/astaxie/beego/orm.Ormer.Raw
    position: 0
  - concept: sql.fragment
    call:
      - database/sql.{DB,Tx,Conn}.PrepareContext
      - github.com/jmoiron/sqlx.{DB,Tx}.{Get,Select}
      - github.com/jmoiron/sqlx.{DB,Tx}.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}Context
      - github.com/jmoiron/sqlx.{MustExec,NamedExec,NamedQuery}
      - github.com/astaxie/beego/orm.QuerySeter.FilterRaw
    position: 1
  - { concept: sql.fragment, call: ["github.com/jmoiron/sqlx.{DB,Tx}.{GetContext,SelectContext}", "github.com/jmoiron/sqlx.{Get,Select}"], position: 2 }
  - { concept: sql.fragment, call: ["github.com/jmoiron/sqlx.{GetContext,SelectContext}"], position: 3 }
  # These also take a struct or a map, which they bind.
  - { concept: sql.if-text, call: ["gorm.io/gorm.DB.{Where,Or,Not,Select}"], position: 0 }
  - { concept: sql.if-text, call: ["gorm.io/gorm.DB.{First,Last,Take,Find,Delete,Preload}"], position: 1 }
  - { concept: sql.escaped, call: ["github.com/lib/pq.{QuoteIdentifier,QuoteLiteral}", github.com/jackc/pgx.Identifier, gorm.io/gorm/clause.Column] }
  - { concept: resource.open, call: ["database/sql.{DB,Tx,Conn,Stmt}.{Query,QueryContext}", "github.com/jmoiron/sqlx.{DB,Tx}.{Queryx,QueryxContext,NamedQuery}"] }
