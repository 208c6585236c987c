language: python
package: pandas
imports: [pandas]
returns:
  pandas.{read_csv,read_excel,read_json,read_parquet,read_sql,read_sql_query}: pandas.DataFrame
concepts:
  - { concept: sql.fragment, call: ["pandas.{read_sql,read_sql_query}"], position: 0, keyword: sql }
  - { concept: serialized.object, call: [pandas.read_pickle], position: 0, keyword: filepath_or_buffer }
  - concept: code.text
    call:
      - pandas.eval
      - pandas.DataFrame.{query,eval}
    position: 0
    keyword: expr
  # The readers are left out: they are mostly given an upload itself, which names no file.
  - { concept: file.path, call: ["pandas.DataFrame.{to_csv,to_json}"], position: 0, keyword: path_or_buf }
  - { concept: file.path, call: [pandas.DataFrame.to_excel], position: 0, keyword: excel_writer }
  - { concept: file.path, call: ["pandas.DataFrame.{to_parquet,to_pickle}"], position: 0, keyword: path }
