language: python
package: peewee
imports: [peewee]
extends:
  peewee.{SqliteDatabase,PostgresqlDatabase,MySQLDatabase}: peewee.Database
concepts:
  - { concept: sql.text, call: [peewee.Database.execute_sql], position: 0, keyword: sql }
  - concept: sql.fragment
    call:
      - peewee.SQL
      - peewee.Model.raw
    position: 0
    keyword: sql
  - { concept: db.read, call: ["peewee.Model.{get,get_by_id,get_or_none}"] }
  - { concept: db.transaction, call: ["peewee.Database.{atomic,transaction}"] }
  - { concept: record.fields, call: ["peewee.Model.{create,update,insert}"] }
  - { concept: record.fields, call: ["peewee.Model.{update,insert}"], position: 0 }
  - { concept: credential, call: ["peewee.{PostgresqlDatabase,MySQLDatabase}"], keyword: password }
  - concept: db.write
    call:
      - peewee.Model.{create,save,insert,insert_many,insert_from,replace,update,delete,get_or_create,bulk_create}
      - peewee.Model.bulk_update
      - "*.delete_instance"
  - { concept: db.query, call: ["peewee.Model.{select,filter}"] }
