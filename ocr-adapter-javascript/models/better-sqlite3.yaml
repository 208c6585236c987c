language: javascript
package: better-sqlite3
imports: [better-sqlite3]
returns:
  better-sqlite3: better-sqlite3.Database
  better-sqlite3.Database.prepare: better-sqlite3.Statement
behaviours:
  clean: [better-sqlite3.Statement.get]
concepts:
  - { concept: sql.fragment, call: ["better-sqlite3.Database.{prepare,exec,pragma}"], position: 0 }
