language: rust
package: clickhouse
imports: [clickhouse]
returns:
  clickhouse.Client.{with_url,with_user,with_password,with_database}: clickhouse.Client
concepts:
  - { concept: sql.fragment, call: [clickhouse.Client.query], position: 0 }
  - { concept: credential, call: [clickhouse.Client.with_password], position: 0 }
