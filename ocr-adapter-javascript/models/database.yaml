language: javascript
returns:
  pg.Pool.connect: pg.Client
  "{mysql,mysql2,mysql2/promise}.{createConnection,createPool}": mysql2.Connection
  mysql2.Connection.getConnection: mysql2.Connection
  mongoose.model: mongoose.Model
  typeorm.DataSource.getRepository: typeorm.Repository
extends:
  pg.PoolClient: pg.Client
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
