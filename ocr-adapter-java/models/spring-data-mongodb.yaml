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
