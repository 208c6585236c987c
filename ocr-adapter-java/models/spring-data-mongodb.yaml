language: java
package: org.springframework.data:spring-data-mongodb
imports: [org.springframework.data.mongodb]
returns:
  org.springframework.data.mongodb.core.MongoOperations.getCollection: com.mongodb.client.MongoCollection
extends:
  org.springframework.data.mongodb.repository.MongoRepository: org.springframework.data.repository.Repository
  org.springframework.data.mongodb.core.MongoTemplate: org.springframework.data.mongodb.core.MongoOperations
concepts:
  - concept: nosql.filter
    call:
      - org.springframework.data.mongodb.core.query.BasicQuery
      - org.springframework.data.mongodb.core.MongoOperations.executeCommand
    position: 0
  - concept: db.write
    call:
      - org.springframework.data.mongodb.core.MongoOperations.{save,insert,insertAll,upsert,update,updateFirst}
      - org.springframework.data.mongodb.core.MongoOperations.{updateMulti,remove,findAndModify,findAndReplace}
      - org.springframework.data.mongodb.core.MongoOperations.{findAndRemove,findAllAndRemove}
  - concept: db.query
    call:
      - org.springframework.data.mongodb.core.MongoOperations.{find,findOne,findById,findAll,findDistinct,exists}
      - org.springframework.data.mongodb.core.MongoOperations.{count,aggregate}
