language: java
package: org.springframework:spring-tx
imports: [org.springframework.transaction]
concepts:
  - concept: db.transaction
    call:
      - org.springframework.transaction.annotation.Transactional
      - org.springframework.transaction.support.TransactionTemplate.{execute,executeWithoutResult}
