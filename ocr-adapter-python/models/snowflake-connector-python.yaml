language: python
package: snowflake-connector-python
imports: [snowflake.connector]
returns:
  snowflake.connector.connect: snowflake.connector.SnowflakeConnection
  snowflake.connector.SnowflakeConnection.cursor: snowflake.connector.cursor.SnowflakeCursor
concepts:
  - { concept: sql.text, call: [snowflake.connector.cursor.SnowflakeCursor.execute], position: 0, keyword: operation }
  - { concept: sql.text, call: [snowflake.connector.cursor.SnowflakeCursor.execute], keyword: command }
  - concept: sql.fragment
    call: [snowflake.connector.SnowflakeConnection.execute_string]
    position: 0
    keyword: sql_text
  - concept: sql.fragment
    call: [snowflake.connector.cursor.SnowflakeCursor.executemany]
    position: 0
    keyword: operation
  - { concept: credential, call: [snowflake.connector.connect], keyword: password }
