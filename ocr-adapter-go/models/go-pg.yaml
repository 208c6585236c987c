language: go
package: github.com/go-pg/pg/v10
imports: [github.com/go-pg/pg]
returns:
  github.com/go-pg/pg.Connect: github.com/go-pg/pg.DB
  github.com/go-pg/pg.DB.WithContext: github.com/go-pg/pg.DB
  github.com/go-pg/pg.DB.{Begin,BeginContext}: github.com/go-pg/pg.Tx
  github.com/go-pg/pg.DB.{Model,ModelContext}: github.com/go-pg/pg/v10/orm.Query
extends:
  github.com/go-pg/pg.{Tx,Conn}: github.com/go-pg/pg.DB
  github.com/go-pg/pg/v10/orm.DB: github.com/go-pg/pg.DB
  github.com/go-pg/pg.Query: github.com/go-pg/pg/v10/orm.Query
builders: [github.com/go-pg/pg/v10/orm.Query]
concepts:
  - concept: sql.fragment
    call:
      - github.com/go-pg/pg.{Safe,SafeQuery}
      - github.com/go-pg/pg.DB.{Exec,ExecOne,Prepare}
      - github.com/go-pg/pg/v10/orm.Query.{Where,WhereOr,WhereIn,Having,Join,JoinOn,JoinOnOr,Set,OnConflict,Returning}
      - github.com/go-pg/pg/v10/orm.Query.{ColumnExpr,TableExpr,GroupExpr,OrderExpr}
    position: 0
  - { concept: sql.fragment, call: ["github.com/go-pg/pg.DB.{Query,QueryOne,ExecContext,ExecOneContext}"], position: 1 }
  - { concept: sql.fragment, call: ["github.com/go-pg/pg.DB.{QueryContext,QueryOneContext}"], position: 2 }
  - { concept: sql.escaped, call: [github.com/go-pg/pg.Ident] }
  - { concept: credential, field: [github.com/go-pg/pg.Options.Password] }
  - concept: db.write
    call: ["github.com/go-pg/pg/v10/orm.Query.{Insert,SelectOrInsert,Update,UpdateNotZero,Delete,ForceDelete}"]
  - concept: db.query
    call: ["github.com/go-pg/pg/v10/orm.Query.{Select,SelectAndCount,First,Last,Count,Exists,ForEach}"]
