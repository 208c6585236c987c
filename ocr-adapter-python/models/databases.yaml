language: python
package: databases
imports: [databases]
concepts:
  - { concept: db.read, call: ["databases.Database.{fetch_all,fetch_one,fetch_val}"] }
  - { concept: db.transaction, call: [databases.Database.transaction] }
  - concept: sql.if-text
    call: ["databases.Database.{execute,execute_many,fetch_all,fetch_one,fetch_val,iterate}"]
    position: 0
    keyword: query
