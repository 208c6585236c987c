language: rust
package: mongodb
imports: [mongodb]
returns:
  mongodb.Client.{with_uri_str,with_options}: mongodb.Client
  mongodb.Client.{database,database_with_options,default_database}: mongodb.Database
  mongodb.Database.{collection,collection_with_options}: mongodb.Collection
extends:
  mongodb.sync.Client: mongodb.Client
  mongodb.sync.Database: mongodb.Database
  mongodb.sync.Collection: mongodb.Collection
concepts:
  - concept: nosql.filter
    call:
      - mongodb.Collection.{find,find_one,find_one_and_delete,find_one_and_update,find_one_and_replace}
      - mongodb.Collection.{count_documents,aggregate,delete_one,delete_many,update_one,update_many,replace_one}
      - mongodb.Database.{run_command,aggregate}
    position: 0
  - { concept: nosql.filter, call: [mongodb.Collection.distinct], position: 1 }
  - { concept: db.read, call: [mongodb.Collection.find_one] }
  - concept: db.write
    call:
      - mongodb.Collection.{insert_one,insert_many,update_one,update_many,replace_one,delete_one,delete_many}
      - mongodb.Collection.{find_one_and_update,find_one_and_replace,find_one_and_delete}
  - concept: db.query
    call: ["mongodb.Collection.{find,count_documents,estimated_document_count,distinct,aggregate}"]
