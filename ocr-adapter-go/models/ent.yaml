# Its generated client binds every value. These are the ways around it.
language: go
package: entgo.io/ent
imports: [entgo.io/ent]
concepts:
  - { concept: sql.fragment, call: ["entgo.io/ent/dialect/sql.{Expr,ExprP,Raw}"], position: 0 }
  - concept: sql.text
    call:
      - entgo.io/ent/dialect.Driver.{Exec,Query}
      - entgo.io/ent/dialect.Tx.{Exec,Query}
    position: 1
