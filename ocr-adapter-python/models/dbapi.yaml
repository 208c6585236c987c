# Made-up types for what PEP 249 asks of every driver. Each driver has its own word for the statement.
language: python
returns:
  dbapi.Connection.{cursor,execute}: dbapi.Cursor
concepts:
  - concept: sql.text
    call: &sql-text
      - dbapi.Connection.execute
      - dbapi.Cursor.execute
    position: 0
    keyword: query
  - concept: sql.text
    call: *sql-text
    keyword: sql
  - { concept: sql.text, call: [dbapi.Cursor.execute], keyword: operation }
  - { concept: sql.text, call: [dbapi.Cursor.execute], keyword: statement }
  - concept: sql.fragment
    call:
      - dbapi.Connection.{executemany,executescript}
      - dbapi.Cursor.{executemany,executescript,mogrify}
    position: 0
    keyword: query
  - { concept: sql.fragment, call: [dbapi.Cursor.executemany], keyword: sql }
  - { concept: sql.fragment, call: [dbapi.Cursor.executemany], keyword: operation }
  - { concept: sql.fragment, call: [dbapi.Cursor.executemany], keyword: statement }
  - { concept: sql.fragment, call: [dbapi.Cursor.callproc], position: 0, keyword: procname }
  - { concept: sql.escaped, call: ["*.{escape_string,quote_name,mogrify}"] }
  - { concept: db.transaction, call: [dbapi.Connection.transaction] }
  - { concept: resource.dependent, call: [dbapi.Connection.cursor] }
