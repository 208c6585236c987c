language: python
package: clickhouse-connect
imports: [clickhouse_connect]
returns:
  clickhouse_connect.get_client: clickhouse_connect.driver.Client
concepts:
  - concept: sql.fragment
    call: ["clickhouse_connect.driver.Client.{query,query_df,query_np,raw_query}"]
    position: 0
    keyword: query
  - { concept: sql.fragment, call: [clickhouse_connect.driver.Client.command], position: 0, keyword: cmd }
  - { concept: credential, call: [clickhouse_connect.get_client], keyword: password }
