language: java
package: org.mybatis:mybatis
imports: [org.apache.ibatis]
returns:
  org.apache.ibatis.session.SqlSessionFactory.openSession: org.apache.ibatis.session.SqlSession
  org.apache.ibatis.session.SqlSession.getConnection: java.sql.Connection
builders:
  - org.apache.ibatis.jdbc.SQL
concepts:
  - { concept: sql.statement-annotation, call: ["org.apache.ibatis.annotations.{Select,Insert,Update,Delete}"] }
  - concept: sql.fragment
    call:
      - org.apache.ibatis.jdbc.SQL.{SELECT,FROM,JOIN,WHERE,GROUP_BY,HAVING,ORDER_BY}
      - org.apache.ibatis.jdbc.SQL.{UPDATE,SET,INSERT_INTO,VALUES,DELETE_FROM}
    position: 0
    onward: true
  - concept: sql.fragment
    call: ["org.apache.ibatis.jdbc.SqlRunner.{selectOne,selectAll,insert,update,delete,run}"]
    position: 0
  - { concept: db.write, call: ["org.apache.ibatis.session.SqlSession.{insert,update,delete}"] }
  - concept: db.query
    call: ["org.apache.ibatis.session.SqlSession.{select,selectOne,selectList,selectMap,selectCursor}"]
