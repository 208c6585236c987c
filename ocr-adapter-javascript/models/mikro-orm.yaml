language: javascript
package: ["@mikro-orm/core", "@mikro-orm/postgresql", "@mikro-orm/mysql"]
imports: ["@mikro-orm/core", "@mikro-orm/postgresql", "@mikro-orm/mysql"]
returns:
  "@mikro-orm/core.EntityManager.getConnection": "@mikro-orm/core.Connection"
  "@mikro-orm/core.MikroORM.em": "@mikro-orm/core.EntityManager"
  "@mikro-orm/core.EntityManager.fork": "@mikro-orm/core.EntityManager"
extends:
  "@mikro-orm/postgresql": "@mikro-orm/core"
  "@mikro-orm/mysql": "@mikro-orm/core"
concepts:
  - concept: sql.fragment
    call:
      - "@mikro-orm/core.raw"
      - "@mikro-orm/core.Connection.execute"
      - "@mikro-orm/postgresql.EntityManager.execute"
      - "@mikro-orm/mysql.EntityManager.execute"
    position: 0
  - { concept: record.fields, call: ["@mikro-orm/core.EntityManager.{create,assign}"], position: 1 }
  - concept: db.write
    call:
      - "@mikro-orm/core.EntityManager.{persist,remove,insert,insertMany,upsert,upsertMany,nativeUpdate,nativeDelete}"
  - concept: db.query
    call: ["@mikro-orm/core.EntityManager.{find,findOne,findOneOrFail,findAll,findAndCount,count}"]
