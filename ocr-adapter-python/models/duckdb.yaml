language: python
package: duckdb
imports: [duckdb]
returns:
  duckdb.connect: duckdb.DuckDBPyConnection
  duckdb.DuckDBPyConnection.cursor: duckdb.DuckDBPyConnection
concepts:
  - concept: sql.fragment
    call:
      - duckdb.{sql,query,execute,executemany}
      - duckdb.DuckDBPyConnection.{sql,query,execute,executemany}
    position: 0
    keyword: query
