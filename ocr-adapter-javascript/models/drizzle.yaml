language: javascript
package: drizzle-orm
imports: [drizzle-orm]
concepts:
  - { concept: sql.fragment, call: [drizzle-orm.sql.raw, drizzle-orm/sql.sql.raw], position: 0 }
  - { concept: sql.escaped, call: [drizzle-orm.sql, drizzle-orm.sql.identifier, drizzle-orm/sql.sql] }
