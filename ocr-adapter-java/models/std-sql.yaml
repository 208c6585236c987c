language: java
imports: [java.sql, javax.sql]
returns:
  java.sql.DriverManager.getConnection: java.sql.Connection
  javax.sql.DataSource.getConnection: java.sql.Connection
  java.sql.Connection.createStatement: java.sql.Statement
  java.sql.Connection.prepareStatement: java.sql.PreparedStatement
  java.sql.Connection.prepareCall: java.sql.CallableStatement
extends:
  java.sql.CallableStatement: java.sql.PreparedStatement
  java.sql.PreparedStatement: java.sql.Statement
concepts:
  - { concept: db.read, call: [java.sql.Statement.executeQuery] }
  - concept: sql.text
    call: ["java.sql.Statement.{execute,executeQuery,executeUpdate,executeLargeUpdate,addBatch}"]
    position: 0
  # These only prepare a statement.
  - { concept: sql.fragment, call: ["java.sql.Connection.{prepareStatement,prepareCall,nativeSQL}"], position: 0 }
  - { concept: sql.escaped, call: ["java.sql.Statement.{enquoteLiteral,enquoteNCharLiteral,enquoteIdentifier}"] }
  - { concept: credential, call: [java.sql.DriverManager.getConnection], position: 2 }
  - { concept: error.failure, value: [java.sql.SQLException] }
  - concept: resource.open
    call:
      - java.sql.DriverManager.getConnection
      - javax.sql.DataSource.getConnection
  - { concept: resource.dependent, call: ["java.sql.Connection.{prepareStatement,createStatement,prepareCall}"] }
