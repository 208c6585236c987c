# Code reaches a collection by a name of its own, as in `db.users`, so its methods count on any object.
language: python
package: [pymongo, motor, flask-pymongo]
imports: [pymongo, bson, motor, flask_pymongo]
behaviours:
  parse:
    - bson.ObjectId
    - bson.objectid.ObjectId
concepts:
  - concept: nosql.filter
    call:
      - "*.{find,find_one,find_one_or_404,find_one_and_update,find_one_and_replace,find_one_and_delete}"
      - "*.{count_documents,update_one,update_many,replace_one,delete_one,delete_many}"
    position: 0
    keyword: filter
  - { concept: nosql.filter, call: ["*.aggregate"], position: 0, keyword: pipeline }
  - { concept: record.fields, call: ["*.insert_one"], position: 0, keyword: document }
  - { concept: record.fields, call: ["*.{replace_one,find_one_and_replace}"], position: 1, keyword: replacement }
  - concept: record.fields
    call: ["*.{update_one,update_many,find_one_and_update}"]
    position: 1
    keyword: update
    option: $set
  - { concept: code.text, call: ["*.{find,find_one,count_documents}"], position: 0, option: $where }
  - concept: credential
    call: &credential
      - pymongo.{MongoClient,AsyncMongoClient}
      - motor.motor_asyncio.AsyncIOMotorClient
    keyword: password
  - concept: tls.skip-verify
    call: *credential
    keyword: tlsAllowInvalidCertificates
  - concept: tls.skip-verify
    call: *credential
    keyword: tlsInsecure
  - { concept: connect.timeout, call: [pymongo.MongoClient], keyword: connectTimeoutMS }
  - { concept: time.milliseconds, call: [pymongo.MongoClient], keyword: connectTimeoutMS }
  - concept: db.write
    call:
      - "*.{insert_one,insert_many,update_one,update_many,replace_one,delete_one,bulk_write,find_one_and_update}"
      - "*.{find_one_and_replace,find_one_and_delete}"
  - { concept: db.query, call: ["*.{find_one,find_one_or_404,count_documents,estimated_document_count}"] }
