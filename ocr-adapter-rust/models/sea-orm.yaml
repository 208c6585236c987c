language: rust
package: sea-orm
imports: [sea_orm]
returns:
  sea_orm.Database.connect: sea_orm.DatabaseConnection
  sea_orm.DatabaseConnection.begin: sea_orm.DatabaseTransaction
extends:
  sea_orm.sea_query: sea_query
  sea_orm.prelude.Expr: sea_query.Expr
  sea_orm.entity.prelude.Expr: sea_query.Expr
concepts:
  - { concept: sql.fragment, call: ["sea_orm.Statement.{from_string,from_sql_and_values}"], position: 1 }
  - { concept: sql.text, call: ["*.execute_unprepared"], position: 0 }
  - { concept: db.transaction, call: ["sea_orm.DatabaseConnection.begin", "*.transaction"] }
  - { concept: storage.write, call: [sea_orm.DatabaseTransaction.commit] }
  - { concept: record.fields, call: ["*.{from_json,set_from_json}"], position: 0 }
