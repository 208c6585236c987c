language: javascript
package: "@libsql/client"
imports: ["@libsql/client"]
returns:
  "@libsql/client.createClient": "@libsql/client.Client"
concepts:
  - { concept: sql.if-text, call: ["@libsql/client.Client.{execute,executeMultiple}"], position: 0 }
  - { concept: sql.fragment, call: ["@libsql/client.Client.execute"], position: 0, option: sql }
