language: java
package:
  - org.mongodb:mongodb-driver-sync
  - org.mongodb:mongodb-driver-core
  - org.mongodb:mongodb-driver-legacy
imports: [com.mongodb]
returns:
  com.mongodb.client.MongoClients.create: com.mongodb.client.MongoClient
  com.mongodb.client.MongoClient.getDatabase: com.mongodb.client.MongoDatabase
  com.mongodb.MongoClient.getDatabase: com.mongodb.client.MongoDatabase
  com.mongodb.client.MongoDatabase.getCollection: com.mongodb.client.MongoCollection
  com.mongodb.DB.getCollection: com.mongodb.DBCollection
behaviours:
  # They build a filter in which a value stays a value.
  clean: ["com.mongodb.client.model.Filters.{eq,ne,gt,gte,lt,lte,in,nin,all,regex,text}"]
concepts:
  - concept: nosql.filter
    call:
      - com.mongodb.client.MongoCollection.{find,countDocuments,deleteOne,deleteMany,updateOne,updateMany,replaceOne}
      - com.mongodb.client.MongoCollection.{findOneAndUpdate,findOneAndReplace,findOneAndDelete,aggregate}
      - com.mongodb.client.MongoDatabase.runCommand
      - com.mongodb.DBCollection.{find,findOne,count,remove,update}
    position: 0
  - { concept: code.text, call: [com.mongodb.client.model.Filters.where], position: 0 }
  - { concept: tls.skip-verify, call: ["*.{invalidHostNameAllowed,sslInvalidHostNameAllowed}"], position: 0 }
  - concept: db.write
    call:
      - com.mongodb.client.MongoCollection.{insertOne,insertMany,updateOne,updateMany,replaceOne,deleteOne,deleteMany}
      - com.mongodb.client.MongoCollection.{bulkWrite,findOneAndUpdate,findOneAndReplace,findOneAndDelete}
      - com.mongodb.DBCollection.{insert,save,update,remove}
  - concept: db.query
    call:
      - com.mongodb.client.MongoCollection.{find,countDocuments,estimatedDocumentCount,distinct,aggregate}
      - com.mongodb.DBCollection.{find,findOne,count}
