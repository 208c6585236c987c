language: java
package:
  - org.hibernate.orm:hibernate-core
  - org.hibernate:hibernate-core
imports: [org.hibernate]
returns:
  org.hibernate.SessionFactory.{getCurrentSession,openSession,openStatelessSession}: org.hibernate.Session
extends:
  org.hibernate.StatelessSession: org.hibernate.Session
parameters:
  - callback_of: ["org.hibernate.SessionFactory.{inSession,inTransaction,fromSession,fromTransaction}"]
    types: [org.hibernate.Session]
  - callback_of: ["org.hibernate.Session.{doWork,doReturningWork}"]
    types: [java.sql.Connection]
concepts:
  - concept: sql.fragment
    call:
      - org.hibernate.Session.{createQuery,createSQLQuery,createNativeQuery,createSelectionQuery}
      - org.hibernate.Session.{createMutationQuery,createNativeMutationQuery}
      - org.hibernate.criterion.Restrictions.sqlRestriction
    position: 0
  - concept: db.write
    call: ["org.hibernate.Session.{persist,merge,remove,save,saveOrUpdate,update,delete,insert,upsert}"]
  - concept: db.query
    call:
      - org.hibernate.Session.{get,find,refresh}
      - org.hibernate.query.Query.{list,uniqueResult,uniqueResultOptional,getResultList,getSingleResult}
