language: rust
package: scylla
imports: [scylla]
returns:
  scylla.client.session_builder.SessionBuilder.build: scylla.client.session.Session
builders: [scylla.client.session_builder.SessionBuilder]
concepts:
  - concept: sql.text
    call: ["scylla.client.session.Session.{query_unpaged,query_single_page,query_iter}"]
    position: 0
  - { concept: sql.fragment, call: [scylla.client.session.Session.prepare], position: 0 }
  - { concept: credential, call: [scylla.client.session_builder.SessionBuilder.user], position: 1 }
