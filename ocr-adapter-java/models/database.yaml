language: java
returns:
  "{java.sql.DriverManager,javax.sql.DataSource}.getConnection": java.sql.Connection
  java.sql.Connection.createStatement: java.sql.Statement
  java.sql.Connection.prepareStatement: java.sql.PreparedStatement
  jakarta.persistence.EntityManager.{createQuery,createNamedQuery,createNativeQuery}: jakarta.persistence.Query
  jakarta.persistence.Query.{setParameter,setMaxResults,setFirstResult}: jakarta.persistence.Query
  java.sql.Connection.prepareCall: java.sql.CallableStatement
  "{javax,jakarta}.persistence.EntityManagerFactory.createEntityManager": jakarta.persistence.EntityManager
  org.hibernate.SessionFactory.{getCurrentSession,openSession,openStatelessSession}: org.hibernate.Session
  org.springframework.jdbc.core.JdbcTemplate.{getJdbcTemplate,getJdbcOperations}: org.springframework.jdbc.core.JdbcTemplate
  org.springframework.jdbc.core.support.JdbcDaoSupport.getJdbcTemplate: org.springframework.jdbc.core.JdbcTemplate
  com.baomidou.mybatisplus.core.toolkit.Wrappers.query: com.baomidou.mybatisplus.core.conditions.query.QueryWrapper
  com.baomidou.mybatisplus.core.{toolkit.Wrappers.lambdaQuery,conditions.query.QueryWrapper.lambda}: com.baomidou.mybatisplus.core.conditions.query.LambdaQueryWrapper
extends:
  java.sql.CallableStatement: java.sql.PreparedStatement
  java.sql.PreparedStatement: java.sql.Statement
  javax.persistence.EntityManager: jakarta.persistence.EntityManager
  "{javax.persistence.Query,javax.persistence.TypedQuery,jakarta.persistence.TypedQuery}": jakarta.persistence.Query
  org.springframework.data.{jpa.repository.JpaRepository,mongodb.repository.MongoRepository}: org.springframework.data.repository.Repository
  org.springframework.data.repository.{CrudRepository,ListCrudRepository,PagingAndSortingRepository}: org.springframework.data.repository.Repository
  org.springframework.jdbc.core.{JdbcOperations,namedparam.NamedParameterJdbcTemplate,namedparam.NamedParameterJdbcOperations}: org.springframework.jdbc.core.JdbcTemplate
builders: ["com.baomidou.mybatisplus.core.conditions.query.{QueryWrapper,LambdaQueryWrapper}"]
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
      - org.hibernate.Session.{createQuery,createSQLQuery,createNativeQuery,createSelectionQuery,createMutationQuery}
      - org.springframework.jdbc.core.JdbcTemplate.query*
      - org.springframework.{jdbc.core.simple.JdbcClient,r2dbc.core.DatabaseClient}.sql
      - com.baomidou.mybatisplus.core.conditions.query.{QueryWrapper,LambdaQueryWrapper}.{apply,having,exists,notExists}
      - org.apache.commons.dbutils.QueryRunner.{query,update}
    position: 0
  - concept: sql.fragment
    call:
      - com.baomidou.mybatisplus.core.conditions.query.{QueryWrapper,LambdaQueryWrapper}.{last,inSql,notInSql}
      - com.baomidou.mybatisplus.core.conditions.query.QueryWrapper.{orderByAsc,orderByDesc,groupBy}
    position: 0
    onward: true
  - { concept: sql.statement-annotation, call: ["org.apache.ibatis.annotations.{Select,Insert,Update,Delete}"] }
  - { concept: sql.escaped, call: ["*.{encodeForSQL,enquoteLiteral,enquoteIdentifier}", org.apache.commons.lang.StringEscapeUtils.escapeSql] }
  - { concept: resource.open, call: ["{java.sql.DriverManager,javax.sql.DataSource}.getConnection"] }
  - { concept: resource.dependent, call: ["java.sql.Connection.{prepareStatement,createStatement,prepareCall}"] }
