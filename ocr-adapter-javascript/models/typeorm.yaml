language: javascript
package: typeorm
imports: [typeorm]
parameters:
  - callback_of:
      - typeorm.DataSource.transaction
      - typeorm.EntityManager.transaction
    types: [typeorm.EntityManager]
  - callback_of: [typeorm.Brackets]
    types: [typeorm.QueryBuilder]
returns:
  typeorm.getRepository: typeorm.Repository
  typeorm.DataSource.getRepository: typeorm.Repository
  typeorm.EntityManager.getRepository: typeorm.Repository
  typeorm.DataSource.createQueryBuilder: typeorm.QueryBuilder
  typeorm.EntityManager.createQueryBuilder: typeorm.QueryBuilder
  typeorm.Repository.createQueryBuilder: typeorm.QueryBuilder
  typeorm.BaseEntity.createQueryBuilder: typeorm.QueryBuilder
  typeorm.getManager: typeorm.EntityManager
  typeorm.DataSource.manager: typeorm.EntityManager
  typeorm.Repository.manager: typeorm.EntityManager
  typeorm.QueryRunner.manager: typeorm.EntityManager
  typeorm.DataSource.createQueryRunner: typeorm.QueryRunner
  typeorm.{getConnection,createConnection}: typeorm.DataSource
  typeorm.DataSource.initialize: typeorm.DataSource
extends:
  typeorm.{SelectQueryBuilder,WhereExpressionBuilder}: typeorm.QueryBuilder
  typeorm.Connection: typeorm.DataSource
builders: [typeorm.QueryBuilder]
concepts:
  - concept: sql.fragment
    call:
      - typeorm.DataSource.query
      - typeorm.EntityManager.query
      - typeorm.Repository.query
      - typeorm.QueryRunner.query
      - typeorm.QueryBuilder.{orderBy,addOrderBy,groupBy,addGroupBy}
    position: 0
  # These also take an object, which they bind.
  - concept: sql.if-text
    call: ["typeorm.QueryBuilder.{where,andWhere,orWhere,having,andHaving,orHaving,select,addSelect}"]
    position: 0
  - concept: db.read
    call:
      - typeorm.Repository.{find*,count*,exists*}
      - typeorm.EntityManager.{find*,count*,exists*}
  - { concept: db.transaction, call: [typeorm.DataSource.transaction, typeorm.EntityManager.transaction] }
  - { concept: record.fields, call: ["typeorm.Repository.{create,save,insert,upsert}"], position: 0 }
  - { concept: record.fields, call: ["typeorm.Repository.{update,merge}"], position: 1 }
  - { concept: tls.verify, call: [typeorm.DataSource], option: ssl.rejectUnauthorized }
  - concept: db.write
    call:
      - typeorm.Repository.{save,insert,update,upsert,delete,remove,softDelete,softRemove,restore,recover,increment}
      - typeorm.Repository.{decrement,clear}
      - typeorm.EntityManager.{save,insert,update,upsert,delete,remove,softDelete,softRemove,restore,recover}
      - typeorm.EntityManager.{increment,decrement,clear}
      - typeorm.BaseEntity.{save,insert,update,upsert,delete,remove,softRemove,recover,clear}
      - typeorm.QueryBuilder.{insert,update,delete,softDelete,restore}
  - concept: db.query
    call:
      - typeorm.QueryBuilder.{getOne,getOneOrFail,getMany,getManyAndCount,getCount,getExists,getRawOne,getRawMany}
      - typeorm.QueryBuilder.getRawAndEntities
      - typeorm.BaseEntity.{find*,count*,exists*,reload}
