language: javascript
package: drizzle-orm
imports: [drizzle-orm]
concepts:
  - { concept: sql.fragment, call: [drizzle-orm.sql.raw, drizzle-orm/sql.sql.raw], position: 0 }
  - { concept: sql.escaped, call: [drizzle-orm.sql, drizzle-orm.sql.identifier, drizzle-orm/sql.sql] }
  - concept: db.write
    call:
      - drizzle-orm/node-postgres.NodePgDatabase.{insert,update,delete}
      - drizzle-orm/postgres-js.PostgresJsDatabase.{insert,update,delete}
      - drizzle-orm/mysql2.MySql2Database.{insert,update,delete}
      - drizzle-orm/better-sqlite3.BetterSQLite3Database.{insert,update,delete}
      - drizzle-orm/libsql.LibSQLDatabase.{insert,update,delete}
      - "*.{onConflictDoNothing,onConflictDoUpdate,onDuplicateKeyUpdate}"
  - concept: db.query
    call:
      - drizzle-orm/node-postgres.NodePgDatabase.select
      - drizzle-orm/postgres-js.PostgresJsDatabase.select
      - drizzle-orm/mysql2.MySql2Database.select
      - drizzle-orm/better-sqlite3.BetterSQLite3Database.select
      - drizzle-orm/libsql.LibSQLDatabase.select
      - "*.{findFirst,findMany,selectDistinct,selectDistinctOn}"
