language: python
package: pyodbc
imports: [pyodbc]
returns:
  pyodbc.connect: dbapi.Connection
extends:
  pyodbc.Connection: dbapi.Connection
  pyodbc.Cursor: dbapi.Cursor
