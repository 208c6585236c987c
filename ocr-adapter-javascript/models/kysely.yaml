language: javascript
package: kysely
imports: [kysely]
concepts:
  - { concept: sql.fragment, call: [kysely.sql.raw, kysely.CompiledQuery.raw], position: 0 }
  - concept: sql.escaped
    call:
      - kysely.sql
      - kysely.sql.{id,ref,table,val}
  - { concept: db.write, call: ["*.{insertInto,replaceInto,mergeInto,updateTable,deleteFrom}"] }
  - { concept: db.query, call: ["*.selectFrom"] }
