language: java
package: org.apache.cassandra:java-driver-core
imports: [com.datastax.oss.driver]
concepts:
  # `execute` also takes a statement with bound values.
  - concept: sql.if-text
    call: ["com.datastax.oss.driver.api.core.CqlSession.{execute,executeAsync,prepare,prepareAsync}"]
    position: 0
  - concept: sql.fragment
    call: ["com.datastax.oss.driver.api.core.cql.SimpleStatement.{newInstance,builder}"]
    position: 0
