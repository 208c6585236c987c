language: go
package: [go.mongodb.org/mongo-driver, go.mongodb.org/mongo-driver/v2]
imports: [go.mongodb.org/mongo-driver]
returns:
  go.mongodb.org/mongo-driver/mongo.{Connect,NewClient}: go.mongodb.org/mongo-driver/mongo.Client
  go.mongodb.org/mongo-driver/mongo.Client.Database: go.mongodb.org/mongo-driver/mongo.Database
  go.mongodb.org/mongo-driver/mongo.Database.Collection: go.mongodb.org/mongo-driver/mongo.Collection
extends:
  go.mongodb.org/mongo-driver/v2/mongo: go.mongodb.org/mongo-driver/mongo
  go.mongodb.org/mongo-driver/v2/bson: go.mongodb.org/mongo-driver/bson
behaviours:
  parse:
    - go.mongodb.org/mongo-driver/bson/primitive.ObjectIDFromHex
    - go.mongodb.org/mongo-driver/v2/bson.ObjectIDFromHex
  fill: ["go.mongodb.org/mongo-driver/bson.{Unmarshal,UnmarshalExtJSON}"]
concepts:
  - concept: nosql.filter
    call:
      - go.mongodb.org/mongo-driver/mongo.Collection.{Find,FindOne,FindOneAndUpdate,FindOneAndReplace}
      - go.mongodb.org/mongo-driver/mongo.Collection.{FindOneAndDelete,UpdateOne,UpdateMany,ReplaceOne,DeleteOne}
      - go.mongodb.org/mongo-driver/mongo.Collection.{DeleteMany,CountDocuments,Aggregate}
      - go.mongodb.org/mongo-driver/mongo.Database.RunCommand
    position: 1
  - { concept: nosql.filter, call: [go.mongodb.org/mongo-driver/mongo.Collection.Distinct], position: 2 }
  - { concept: record.fields, call: [go.mongodb.org/mongo-driver/mongo.Collection.InsertOne], position: 1 }
  - concept: record.fields
    call: ["go.mongodb.org/mongo-driver/mongo.Collection.{ReplaceOne,FindOneAndReplace}"]
    position: 2
  - { concept: credential, field: [go.mongodb.org/mongo-driver/mongo/options.Credential.Password] }
  - concept: db.write
    call:
      - go.mongodb.org/mongo-driver/mongo.Collection.{InsertOne,InsertMany,UpdateOne,UpdateMany,UpdateByID,ReplaceOne}
      - go.mongodb.org/mongo-driver/mongo.Collection.{DeleteOne,DeleteMany,BulkWrite,FindOneAndUpdate}
      - go.mongodb.org/mongo-driver/mongo.Collection.{FindOneAndReplace,FindOneAndDelete}
  - concept: db.query
    call:
      - go.mongodb.org/mongo-driver/mongo.Collection.{Find,FindOne,CountDocuments,EstimatedDocumentCount,Distinct}
      - go.mongodb.org/mongo-driver/mongo.Collection.Aggregate
