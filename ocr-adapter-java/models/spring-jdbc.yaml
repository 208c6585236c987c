language: java
package:
  - org.springframework:spring-jdbc
  - org.springframework:spring-r2dbc
imports: [org.springframework.jdbc, org.springframework.r2dbc]
returns:
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate.getJdbcTemplate:
    org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate.getJdbcOperations:
    org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.support.JdbcDaoSupport.getJdbcTemplate: org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcDaoSupport.getJdbcTemplate:
    org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcDaoSupport.getNamedParameterJdbcTemplate:
    org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.simple.JdbcClient.create: org.springframework.jdbc.core.simple.JdbcClient
  org.springframework.jdbc.datasource.DataSourceUtils.getConnection: java.sql.Connection
  org.springframework.r2dbc.core.DatabaseClient.create: org.springframework.r2dbc.core.DatabaseClient
extends:
  org.springframework.jdbc.core.JdbcOperations: org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate: org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcOperations: org.springframework.jdbc.core.JdbcTemplate
concepts:
  - { concept: db.read, call: [org.springframework.jdbc.core.JdbcTemplate.query*] }
  - concept: sql.text
    call: ["org.springframework.jdbc.core.JdbcTemplate.{execute,update,batchUpdate}"]
    position: 0
  # These only prepare a statement, or are counted as reads already.
  - concept: sql.fragment
    call:
      - org.springframework.jdbc.core.JdbcTemplate.query*
      - org.springframework.jdbc.core.PreparedStatementCreatorFactory
      - org.springframework.jdbc.core.simple.JdbcClient.sql
      - org.springframework.r2dbc.core.DatabaseClient.sql
    position: 0
