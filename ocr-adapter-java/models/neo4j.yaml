language: java
package: org.neo4j.driver:neo4j-java-driver
imports: [org.neo4j.driver]
returns:
  org.neo4j.driver.GraphDatabase.driver: org.neo4j.driver.Driver
  org.neo4j.driver.Driver.session: org.neo4j.driver.Session
  org.neo4j.driver.Session.beginTransaction: org.neo4j.driver.Transaction
extends:
  org.neo4j.driver.{Session,Transaction,TransactionContext}: org.neo4j.driver.SimpleQueryRunner
parameters:
  - callback_of: ["org.neo4j.driver.Session.{executeRead,executeWrite}"]
    types: [org.neo4j.driver.TransactionContext]
concepts:
  - { concept: sql.if-text, call: [org.neo4j.driver.SimpleQueryRunner.run], position: 0 }
  - concept: sql.fragment
    call:
      - org.neo4j.driver.Query
      - org.neo4j.driver.Driver.executableQuery
    position: 0
  - { concept: credential, call: [org.neo4j.driver.AuthTokens.basic], position: 1 }
