language: javascript
package: sqlite3
imports: [sqlite3]
returns:
  sqlite3.verbose: sqlite3
behaviours:
  clean: ["sqlite3.Database.{get,exec}"]
concepts:
  - { concept: sql.fragment, call: ["sqlite3.Database.{prepare,exec,run,all,get,each}"], position: 0 }
