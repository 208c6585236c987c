language: python
imports: [sqlite3]
returns:
  sqlite3.connect: dbapi.Connection
extends:
  sqlite3.Connection: dbapi.Connection
  sqlite3.Cursor: dbapi.Cursor
concepts:
  - { concept: file.path, call: [sqlite3.connect], position: 0, keyword: database }
