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
  # A macro derives each `Entity`. A path such as `user::Entity::delete_many` is only looked up if a name spells it.
  - concept: db.write
    call:
      - sea_orm.ModelTrait.Entity.{insert,update,delete}
      - "*.{insert_many,update_many,delete_many,delete_by_id,exec_with_returning,exec_without_returning}"
  - concept: db.query
    call: ["*.{find_by_id,find_related,find_also_related,find_with_related,find_linked,select_only}"]
