language: javascript
package: [sequelize, sequelize-typescript]
imports: [sequelize, sequelize-typescript]
returns:
  sequelize.Sequelize.{define,model}: sequelize.Model
  sequelize.Model.{findOne,findByPk,scope,unscoped}: sequelize.Model
extends:
  # The module is the class.
  sequelize: sequelize.Sequelize
  sequelize-typescript.Sequelize: sequelize.Sequelize
  sequelize-typescript.Model: sequelize.Model
  sequelize.ModelStatic: sequelize.Model
concepts:
  - { concept: sql.text, call: [sequelize.Sequelize.query], position: 0 }
  - { concept: sql.fragment, call: [sequelize.Sequelize.literal], position: 0 }
  - { concept: sql.escaped, call: [sequelize.Sequelize.escape] }
  - { concept: db.read, call: ["sequelize.Model.{findAll,findOne,findByPk,count}"] }
  - { concept: db.transaction, call: [sequelize.Sequelize.transaction] }
  - { concept: record.fields, call: ["sequelize.Model.{create,bulkCreate,build,update,upsert}"], position: 0 }
  - concept: number.float
    value:
      - sequelize.DataTypes.{FLOAT,DOUBLE,REAL}
      - sequelize.Sequelize.{FLOAT,DOUBLE,REAL}
  - { concept: tls.verify, call: [sequelize, sequelize.Sequelize], option: dialectOptions.ssl.rejectUnauthorized }
  - concept: db.write
    call:
      - sequelize.Model.{create,save,update,upsert,destroy,restore,increment,decrement,truncate,findOrCreate}
      - sequelize.Model.findCreateFind
      - "*.bulkCreate"
  - { concept: db.query, call: ["*.findAndCountAll", "sequelize.Model.{findOrBuild,max,min,sum,aggregate,reload}"] }
