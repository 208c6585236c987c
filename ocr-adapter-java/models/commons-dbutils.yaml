language: java
package: commons-dbutils:commons-dbutils
imports: [org.apache.commons.dbutils]
concepts:
  - concept: sql.fragment
    call: ["org.apache.commons.dbutils.QueryRunner.{query,update,insert,execute,batch}"]
    position: 0
  # The statement comes second where a connection is given.
  - { concept: sql.if-text, call: ["org.apache.commons.dbutils.QueryRunner.{query,insert,batch}"], position: 1 }
