language: go
package: github.com/uptrace/bun
imports: [github.com/uptrace/bun]
returns:
  github.com/uptrace/bun.NewDB: github.com/uptrace/bun.DB
  github.com/uptrace/bun.DB.{Begin,BeginTx}: github.com/uptrace/bun.Tx
  github.com/uptrace/bun.DB.NewSelect: github.com/uptrace/bun.SelectQuery
  github.com/uptrace/bun.DB.NewInsert: github.com/uptrace/bun.InsertQuery
  github.com/uptrace/bun.DB.NewUpdate: github.com/uptrace/bun.UpdateQuery
  github.com/uptrace/bun.DB.NewDelete: github.com/uptrace/bun.DeleteQuery
extends:
  github.com/uptrace/bun.{IDB,Tx,Conn}: github.com/uptrace/bun.DB
builders: ["github.com/uptrace/bun.{SelectQuery,InsertQuery,UpdateQuery,DeleteQuery}"]
concepts:
  - { concept: sql.text, call: ["github.com/uptrace/bun.DB.{Exec,Query,QueryRow}"], position: 0 }
  - { concept: sql.text, call: ["github.com/uptrace/bun.DB.{ExecContext,QueryContext,QueryRowContext}"], position: 1 }
  # Order, Column, Group and Table quote their names.
  - concept: sql.fragment
    call:
      - github.com/uptrace/bun.{Safe,SafeQuery}
      - github.com/uptrace/bun.DB.{NewRaw,Prepare}
      - github.com/uptrace/bun.SelectQuery.{Where,WhereOr,Having,Join,JoinOn,JoinOnOr,DistinctOn}
      - github.com/uptrace/bun.SelectQuery.{ColumnExpr,TableExpr,ModelTableExpr,GroupExpr,OrderExpr}
      - github.com/uptrace/bun.InsertQuery.{On,Set,Where,Returning,TableExpr,ModelTableExpr}
      - github.com/uptrace/bun.UpdateQuery.{Set,Where,WhereOr,Returning,TableExpr,ModelTableExpr}
      - github.com/uptrace/bun.DeleteQuery.{Where,WhereOr,Returning,TableExpr,ModelTableExpr}
    position: 0
  - { concept: sql.escaped, call: ["github.com/uptrace/bun.{Ident,Name}"] }
  - { concept: db.write, call: ["github.com/uptrace/bun.DB.{NewInsert,NewUpdate,NewDelete,NewMerge,NewTruncateTable}"] }
  - { concept: db.query, call: [github.com/uptrace/bun.DB.NewSelect] }
