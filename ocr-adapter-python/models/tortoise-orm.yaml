language: python
package: tortoise-orm
imports: [tortoise]
extends:
  tortoise.Model: tortoise.models.Model
concepts:
  - concept: sql.fragment
    call:
      - tortoise.models.Model.raw
      - tortoise.expressions.RawSQL
    position: 0
    keyword: sql
  - concept: sql.fragment
    call: ["*.{execute_query,execute_query_dict,execute_script}"]
    position: 0
    keyword: query
  - { concept: db.read, call: ["tortoise.models.Model.{get,get_or_none}"] }
  - { concept: db.transaction, call: ["tortoise.transactions.{in_transaction,atomic}"] }
  - { concept: record.fields, call: [tortoise.models.Model.create] }
  - { concept: record.fields, call: [tortoise.models.Model.update_from_dict], position: 0, keyword: data }
  - concept: db.write
    call: ["tortoise.models.Model.{create,save,delete,get_or_create,update_or_create,bulk_create,bulk_update}"]
  - concept: db.query
    call:
      - tortoise.models.Model.{all,filter,exclude,first,exists,in_bulk,refresh_from_db}
      - "*.fetch_related"
