language: python
package: cassandra-driver
imports: [cassandra]
returns:
  cassandra.cluster.Cluster.connect: cassandra.cluster.Session
concepts:
  - { concept: sql.if-text, call: ["cassandra.cluster.Session.{execute,execute_async}"], position: 0, keyword: query }
  - { concept: sql.fragment, call: [cassandra.cluster.Session.prepare], position: 0, keyword: query }
  - { concept: sql.fragment, call: [cassandra.query.SimpleStatement], position: 0, keyword: query_string }
  - { concept: credential, call: [cassandra.auth.PlainTextAuthProvider], position: 1, keyword: password }
