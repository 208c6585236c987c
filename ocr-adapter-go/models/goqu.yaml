language: go
package: github.com/doug-martin/goqu/v9
imports: [github.com/doug-martin/goqu]
returns:
  github.com/doug-martin/goqu.New: github.com/doug-martin/goqu.Database
concepts:
  - { concept: sql.fragment, call: ["github.com/doug-martin/goqu.{L,Literal,Func}"], position: 0 }
  - { concept: sql.text, call: ["github.com/doug-martin/goqu.Database.{Exec,Query,QueryRow}"], position: 0 }
  - concept: sql.text
    call:
      - github.com/doug-martin/goqu.Database.{ExecContext,QueryContext,QueryRowContext,ScanStruct,ScanStructs,ScanVal}
      - github.com/doug-martin/goqu.Database.ScanVals
    position: 1
  # The values of a dataset are escaped or bound.
  - { concept: sql.escaped, call: ["*.ToSQL"] }
  - { concept: db.write, call: ["github.com/doug-martin/goqu.Database.{Insert,Update,Delete,Truncate}"] }
  - { concept: db.query, call: [github.com/doug-martin/goqu.Database.Select] }
