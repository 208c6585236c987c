language: java
returns:
  "{java.sql.DriverManager,javax.sql.DataSource}.getConnection": java.sql.Connection
  java.sql.Connection.createStatement: java.sql.Statement
  java.sql.Connection.prepareStatement: java.sql.PreparedStatement
  jakarta.persistence.EntityManager.{createQuery,createNamedQuery,createNativeQuery}: jakarta.persistence.Query
  jakarta.persistence.Query.{setParameter,setMaxResults,setFirstResult}: jakarta.persistence.Query
extends:
  java.sql.PreparedStatement: java.sql.Statement
  javax.persistence.EntityManager: jakarta.persistence.EntityManager
  "{javax.persistence.Query,javax.persistence.TypedQuery,jakarta.persistence.TypedQuery}": jakarta.persistence.Query
  org.springframework.data.{jpa.repository.JpaRepository,mongodb.repository.MongoRepository}: org.springframework.data.repository.Repository
  org.springframework.data.repository.{CrudRepository,ListCrudRepository,PagingAndSortingRepository}: org.springframework.data.repository.Repository
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate: org.springframework.jdbc.core.JdbcTemplate
concepts:
  - concept: db.read
    call:
      - java.sql.Statement.executeQuery
      - jakarta.persistence.EntityManager.find
      - jakarta.persistence.Query.{getResultList,getSingleResult}
      - org.springframework.data.repository.Repository.{find*,exists*,count*,getBy*,readBy*}
      - org.springframework.jdbc.core.JdbcTemplate.query*
      - com.baomidou.mybatisplus.core.mapper.BaseMapper.select*
  - concept: sql.text
    call: ["java.sql.Statement.{execute,executeQuery,executeUpdate}"]
    position: 0
  - concept: db.transaction
    call:
      - "{org.springframework.transaction.annotation,jakarta.transaction,javax.transaction}.Transactional"
      - org.springframework.transaction.support.TransactionTemplate.{execute,executeWithoutResult}
  - concept: credential
    call: [java.sql.DriverManager.getConnection]
    position: 2
  - concept: sql.text
    call:
      - java.sql.Statement.{executeLargeUpdate,addBatch}
      - org.springframework.jdbc.core.JdbcTemplate.{execute,update,batchUpdate}
    position: 0
  # These only prepare a statement, or are counted as reads already.
  - concept: sql.fragment
    call:
      - java.sql.Connection.{prepareStatement,prepareCall,nativeSQL}
      - jakarta.persistence.EntityManager.{createQuery,createNativeQuery}
      - org.hibernate.Session.{createQuery,createSQLQuery,createNativeQuery}
      - org.springframework.jdbc.core.JdbcTemplate.query*
      - org.springframework.{jdbc.core.simple.JdbcClient,r2dbc.core.DatabaseClient}.sql
      - com.baomidou.mybatisplus.core.conditions.query.{QueryWrapper,LambdaQueryWrapper}.{apply,last}
      - org.apache.commons.dbutils.QueryRunner.{query,update}
    position: 0
  - { concept: sql.statement-annotation, call: ["org.apache.ibatis.annotations.{Select,Insert,Update,Delete}"] }
  - { concept: sql.escaped, call: ["*.{encodeForSQL,enquoteLiteral,enquoteIdentifier}", org.apache.commons.lang.StringEscapeUtils.escapeSql] }
  - { concept: resource.open, call: ["{java.sql.DriverManager,javax.sql.DataSource}.getConnection"] }
  - { concept: resource.dependent, call: ["java.sql.Connection.{prepareStatement,createStatement,prepareCall}"] }
