language: python
package: clickhouse-driver
imports: [clickhouse_driver]
returns:
  clickhouse_driver.Client.from_url: clickhouse_driver.Client
concepts:
  - concept: sql.fragment
    call: ["clickhouse_driver.Client.{execute,execute_iter,query_dataframe}"]
    position: 0
    keyword: query
  - { concept: credential, call: [clickhouse_driver.Client], keyword: password }
