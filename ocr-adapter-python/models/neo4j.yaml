# Cypher is injected as SQL is.
language: python
package: neo4j
imports: [neo4j]
parameters:
  - callback_of: ["neo4j.Session.{execute_read,execute_write}"]
    types: [neo4j.Transaction]
returns:
  neo4j.GraphDatabase.driver: neo4j.Driver
  neo4j.AsyncGraphDatabase.driver: neo4j.Driver
  neo4j.Driver.session: neo4j.Session
  neo4j.Session.begin_transaction: neo4j.Transaction
extends:
  neo4j.AsyncDriver: neo4j.Driver
  neo4j.AsyncSession: neo4j.Session
  neo4j.{ManagedTransaction,AsyncTransaction,AsyncManagedTransaction}: neo4j.Transaction
concepts:
  - { concept: sql.fragment, call: [neo4j.Driver.execute_query], position: 0, keyword: query_ }
  - concept: sql.fragment
    call:
      - neo4j.Session.run
      - neo4j.Transaction.run
    position: 0
    keyword: query
