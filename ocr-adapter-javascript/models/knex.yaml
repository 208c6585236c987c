language: javascript
package: knex
imports: [knex]
parameters:
  - callback_of: [knex.Knex.transaction]
    types: [knex.Knex]
returns:
  knex: knex.Knex
  knex.knex: knex.Knex
  knex.Knex.transaction: knex.Knex
  knex.Knex: knex.Knex.QueryBuilder
  knex.Knex.{table,from,into,select,where}: knex.Knex.QueryBuilder
extends:
  knex.Knex.Transaction: knex.Knex
builders: [knex.Knex.QueryBuilder]
concepts:
  - concept: sql.fragment
    call:
      - knex.Knex.raw
      - knex.Knex.schema.raw
      - "*.{whereRaw,andWhereRaw,orWhereRaw,havingRaw,orHavingRaw,fromRaw,orderByRaw,groupByRaw,joinRaw}"
    position: 0
  - concept: record.fields
    call:
      - knex.Knex.insert
      - knex.Knex.QueryBuilder.{insert,update}
    position: 0
  - { concept: db.transaction, call: [knex.Knex.transaction] }
  - { concept: credential, call: [knex, knex.knex], option: connection.password }
  - { concept: tls.verify, call: [knex, knex.knex], option: connection.ssl.rejectUnauthorized }
  - concept: db.write
    call:
      - knex.Knex.{insert,update,del,delete,batchInsert}
      - knex.Knex.QueryBuilder.{insert,update,upsert,del,delete,increment,decrement,truncate}
  - concept: db.query
    call:
      - knex.Knex.{select,first}
      - knex.Knex.QueryBuilder.{select,first,pluck,count,countDistinct}
