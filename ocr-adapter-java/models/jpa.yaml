language: java
package:
  - jakarta.persistence:jakarta.persistence-api
  - javax.persistence:javax.persistence-api
imports: [jakarta.persistence, javax.persistence]
returns:
  jakarta.persistence.EntityManager.{createQuery,createNamedQuery,createNativeQuery}: jakarta.persistence.Query
  jakarta.persistence.Query.{setParameter,setMaxResults,setFirstResult}: jakarta.persistence.Query
  jakarta.persistence.EntityManagerFactory.createEntityManager: jakarta.persistence.EntityManager
  javax.persistence.EntityManagerFactory.createEntityManager: jakarta.persistence.EntityManager
  jakarta.persistence.Persistence.createEntityManagerFactory: jakarta.persistence.EntityManagerFactory
  javax.persistence.Persistence.createEntityManagerFactory: jakarta.persistence.EntityManagerFactory
extends:
  javax.persistence.EntityManager: jakarta.persistence.EntityManager
  javax.persistence.Query: jakarta.persistence.Query
  jakarta.persistence.TypedQuery: jakarta.persistence.Query
  javax.persistence.TypedQuery: jakarta.persistence.Query
concepts:
  - concept: db.read
    call:
      - jakarta.persistence.EntityManager.find
      - jakarta.persistence.Query.{getResultList,getSingleResult}
  - concept: sql.fragment
    call: ["jakarta.persistence.EntityManager.{createQuery,createNativeQuery,createStoredProcedureQuery}"]
    position: 0
  - { concept: db.write, call: ["jakarta.persistence.EntityManager.{persist,merge,remove}"] }
  - concept: db.query
    call:
      - jakarta.persistence.EntityManager.refresh
      - jakarta.persistence.Query.{getResultStream,getSingleResultOrNull}
