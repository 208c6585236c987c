language: python
package: pymssql
imports: [pymssql]
returns:
  pymssql.connect: dbapi.Connection
concepts:
  - { concept: credential, call: [pymssql.connect], keyword: password }
