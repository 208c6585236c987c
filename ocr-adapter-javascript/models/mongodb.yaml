language: javascript
package: mongodb
imports: [mongodb]
returns:
  mongodb.MongoClient.connect: mongodb.MongoClient
  mongodb.MongoClient.db: mongodb.Db
  mongodb.Db.collection: mongodb.Collection
behaviours:
  clean:
    - mongodb.ObjectId
    - mongodb.Collection.find
concepts:
  - concept: nosql.filter
    call:
      - mongodb.Collection.find
      - "*.{findOne,findOneAndUpdate,findOneAndReplace,findOneAndDelete,updateOne}"
      - "*.{updateMany,replaceOne,deleteOne,deleteMany,countDocuments}"
    position: 0
  - { concept: code.text, call: ["*.{find,findOne}"], position: 0, option: $where }
  - { concept: record.fields, call: ["mongodb.Collection.{insertOne,insertMany}"], position: 0 }
  - concept: record.fields
    call: ["mongodb.Collection.{updateOne,updateMany,findOneAndUpdate}"]
    position: 1
    option: $set
  - { concept: connect.timeout, call: [mongodb.MongoClient], option: connectTimeoutMS }
  - { concept: time.milliseconds, call: [mongodb.MongoClient], option: connectTimeoutMS }
  - concept: tls.skip-verify
    call:
      - mongodb.MongoClient
      - mongodb.MongoClient.connect
    option: tlsAllowInvalidCertificates
  - { concept: tls.skip-verify, call: [mongodb.MongoClient, mongodb.MongoClient.connect], option: tlsInsecure }
  - concept: db.write
    call:
      - mongodb.Collection.{insertOne,insertMany,bulkWrite,updateOne,updateMany,replaceOne,deleteOne,deleteMany}
      - mongodb.Collection.{findOneAndUpdate,findOneAndReplace,findOneAndDelete}
  - concept: db.query
    call: ["mongodb.Collection.{find,findOne,countDocuments,estimatedDocumentCount,distinct,aggregate}"]
