language: javascript
package: mssql
imports: [mssql]
returns:
  mssql.connect: mssql.ConnectionPool
  mssql.ConnectionPool.connect: mssql.ConnectionPool
  mssql.ConnectionPool.request: mssql.Request
  mssql.Transaction.request: mssql.Request
  mssql.Request.{input,output}: mssql.Request
concepts:
  # As a tag, `query` binds what is put into the template.
  - concept: sql.fragment
    call:
      - mssql.{query,batch}
      - mssql.ConnectionPool.{query,batch}
      - mssql.Request.{query,batch}
    position: 0
  - { concept: credential, call: ["mssql.{connect,ConnectionPool}"], option: password }
