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
