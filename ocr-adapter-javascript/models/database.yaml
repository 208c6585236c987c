language: javascript
parameters:
  - { callback_of: [knex.Knex.transaction], types: [knex.Knex] }
  - { callback_of: ["typeorm.{DataSource,EntityManager}.transaction"], types: [typeorm.EntityManager] }
returns:
  pg.Pool.connect: pg.Client
  "{mysql,mysql2,mysql2/promise}.{createConnection,createPool}": mysql2.Connection
  mysql2.Connection.{getConnection,promise}: mysql2.Connection
  mongoose.model: mongoose.Model
  typeorm.DataSource.getRepository: typeorm.Repository
  typeorm.{Repository,DataSource,EntityManager}.createQueryBuilder: typeorm.QueryBuilder
  typeorm.EntityManager.getRepository: typeorm.Repository
  typeorm.{DataSource,Repository,QueryRunner}.manager: typeorm.EntityManager
  typeorm.DataSource.createQueryRunner: typeorm.QueryRunner
  "{knex,knex.knex}": knex.Knex
builders: [typeorm.QueryBuilder]
extends:
  pg.{PoolClient,ClientBase}: pg.Client
  typeorm.SelectQueryBuilder: typeorm.QueryBuilder
  knex.Knex.Transaction: knex.Knex
  sequelize-typescript.Sequelize: sequelize.Sequelize
  mysql2.{Pool,PoolConnection}: mysql2.Connection
  mysql2/promise.{Pool,Connection,PoolConnection}: mysql2.Connection
concepts:
  - concept: db.read
    call:
      - mongoose.Model.{find,findOne,findById,countDocuments,exists}
      - sequelize.Model.{findAll,findOne,findByPk,count}
      - typeorm.{Repository,EntityManager}.{find*,count*,exists*}
  - concept: sql.text
    call: ["pg.{Pool,Client}.query", "mysql2.Connection.{query,execute}", sequelize.Sequelize.query]
    position: 0
  - concept: db.transaction
    call: ["{sequelize.Sequelize,typeorm.DataSource,typeorm.EntityManager,knex.Knex}.transaction", "@prisma/client.PrismaClient.$transaction"]
  - concept: credential
    call: ["pg.{Pool,Client}", "{mysql,mysql2,mysql2/promise}.{createConnection,createPool}"]
    option: password
  - concept: sql.fragment
    call:
      - "*.{$queryRawUnsafe,$executeRawUnsafe,whereRaw,andWhereRaw,orWhereRaw,havingRaw,orHavingRaw,fromRaw,orderByRaw,groupByRaw,joinRaw}"
      - "{knex,knex.Knex}.raw"
      - "{sequelize,sequelize.Sequelize}.literal"
      - "@prisma/client.Prisma.raw"
      - typeorm.{DataSource,EntityManager,Repository,QueryRunner}.query
      - typeorm.QueryBuilder.{orderBy,addOrderBy,groupBy,addGroupBy}
      - "{better-sqlite3,sqlite3.Database}.{prepare,exec,run,all,get,each}"
    position: 0
  - { concept: sql.fragment, call: ["pg.{Pool,Client}.query"], position: 0, option: text }
  - { concept: sql.fragment, call: ["mysql2.Connection.{query,execute}"], position: 0, option: sql }
  # These also take an object, which they bind.
  - { concept: sql.if-text, call: ["typeorm.QueryBuilder.{where,andWhere,orWhere,having,andHaving}"], position: 0 }
  - { concept: sql.escaped, call: ["*.{escape,escapeId,escapeLiteral,escapeIdentifier}", "{mysql,mysql2,mysql2/promise,sqlstring}.{escape,escapeId,format}", pg-format] }
  # These tags bind what is put into their templates.
  - { concept: sql.escaped, call: ["@prisma/client.Prisma.{sql,join}", sql-template-strings, sql-template-tag] }
  - { concept: resource.open, call: [pg.Pool.connect, mysql2.Connection.getConnection] }
