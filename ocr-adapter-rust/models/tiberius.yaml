language: rust
package: tiberius
imports: [tiberius]
returns:
  tiberius.Client.connect: tiberius.Client
concepts:
  - { concept: sql.text, call: ["tiberius.Client.{query,simple_query,execute}"], position: 0 }
  - { concept: sql.fragment, call: [tiberius.Query.new], position: 0 }
  - { concept: tls.unverified, call: [tiberius.Config.trust_cert] }
  - { concept: credential, call: [tiberius.AuthMethod.sql_server], position: 1 }
