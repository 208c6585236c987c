language: java
package: org.jdbi:jdbi3-core
imports: [org.jdbi.v3]
returns:
  org.jdbi.v3.core.Jdbi.create: org.jdbi.v3.core.Jdbi
  org.jdbi.v3.core.Jdbi.open: org.jdbi.v3.core.Handle
  org.jdbi.v3.core.Handle.{createQuery,select,createUpdate}: org.jdbi.v3.core.statement.SqlStatement
  org.jdbi.v3.core.Handle.{createCall,prepareBatch}: org.jdbi.v3.core.statement.SqlStatement
extends:
  org.jdbi.v3.core.statement.{Query,Update}: org.jdbi.v3.core.statement.SqlStatement
builders:
  - org.jdbi.v3.core.statement.SqlStatement
parameters:
  - callback_of: ["org.jdbi.v3.core.Jdbi.{withHandle,useHandle,inTransaction,useTransaction}"]
    types: [org.jdbi.v3.core.Handle]
concepts:
  - concept: sql.fragment
    call: ["org.jdbi.v3.core.Handle.{createQuery,select,createUpdate,createCall,createScript,prepareBatch,execute}"]
    position: 0
  - concept: sql.fragment
    call: ["org.jdbi.v3.core.statement.SqlStatement.{define,defineList}"]
    position: 1
    onward: true
