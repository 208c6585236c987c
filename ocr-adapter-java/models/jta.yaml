language: java
package:
  - jakarta.transaction:jakarta.transaction-api
  - javax.transaction:javax.transaction-api
imports: [jakarta.transaction, javax.transaction]
concepts:
  - concept: db.transaction
    call:
      - jakarta.transaction.Transactional
      - javax.transaction.Transactional
