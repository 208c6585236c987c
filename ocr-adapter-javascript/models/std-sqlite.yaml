# Node's own module and the `sqlite` package have one name, once `node:` is left out.
language: javascript
imports: [sqlite]
unchecked: ["sqlite.{open,Database}"]
returns:
  sqlite.open: sqlite.Database
behaviours:
  clean: ["sqlite.Database.{get,exec}"]
concepts:
  - concept: sql.fragment
    call:
      - sqlite.DatabaseSync.{prepare,exec}
      - sqlite.Database.{prepare,exec,run,all,get,each}
    position: 0
