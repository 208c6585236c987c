language: python
package: mongoengine
imports: [mongoengine]
unchecked:
  # The manager is added when a document's class is made.
  - mongoengine.Document.objects
returns:
  mongoengine.Document.objects: mongoengine.QuerySet
  mongoengine.QuerySet.{filter,order_by,only}: mongoengine.QuerySet
extends:
  mongoengine.DynamicDocument: mongoengine.Document
concepts:
  - concept: nosql.filter
    call:
      - mongoengine.Document.objects
      - mongoengine.QuerySet.{filter,get}
    keyword: __raw__
  - { concept: nosql.filter, call: [mongoengine.QuerySet.aggregate], position: 0, keyword: pipeline }
  - { concept: code.text, call: [mongoengine.QuerySet.where], position: 0, keyword: where_clause }
  - { concept: code.text, call: [mongoengine.QuerySet.exec_js], position: 0, keyword: code }
  - concept: record.fields
    call:
      - mongoengine.QuerySet.{create,update,update_one}
      - mongoengine.Document.{update,modify}
  - { concept: credential, call: [mongoengine.connect], keyword: password }
  - concept: db.write
    call:
      - mongoengine.Document.{save,update,modify,delete}
      - mongoengine.QuerySet.{create,insert,update,update_one,upsert_one,modify,delete}
  - concept: db.query
    call:
      - mongoengine.Document.{objects,reload}
      - mongoengine.QuerySet.{all,filter,get,first,count,distinct,aggregate}
