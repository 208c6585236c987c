language: javascript
package: oracledb
imports: [oracledb]
returns:
  oracledb.getConnection: oracledb.Connection
  oracledb.Pool.getConnection: oracledb.Connection
  oracledb.{createPool,getPool}: oracledb.Pool
concepts:
  - { concept: sql.fragment, call: ["oracledb.Connection.{execute,executeMany,queryStream}"], position: 0 }
  - { concept: credential, call: ["oracledb.{getConnection,createPool}"], option: password }
