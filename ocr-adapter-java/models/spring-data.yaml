language: java
package:
  - org.springframework.data:spring-data-commons
  - org.springframework.data:spring-data-jpa
imports: [org.springframework.data.repository, org.springframework.data.jpa]
unchecked:
  # Spring derives these methods from the names that a project gives them.
  - org.springframework.data.repository.Repository.{find*,exists*,count*,getBy*,readBy*}
extends:
  org.springframework.data.repository.CrudRepository: org.springframework.data.repository.Repository
  org.springframework.data.repository.ListCrudRepository: org.springframework.data.repository.Repository
  org.springframework.data.repository.PagingAndSortingRepository: org.springframework.data.repository.Repository
  org.springframework.data.jpa.repository.JpaRepository: org.springframework.data.repository.Repository
concepts:
  - { concept: db.read, call: ["org.springframework.data.repository.Repository.{find*,exists*,count*,getBy*,readBy*}"] }
  - concept: sql.fragment
    call: ["org.springframework.data.jpa.domain.JpaSort.{unsafe,andUnsafe}"]
    position: 0
    onward: true
  - concept: db.write
    call:
      - org.springframework.data.repository.Repository.{save*,insert*,update*,delete*,remove*}
      - org.springframework.data.repository.reactive.ReactiveCrudRepository.{save*,delete*}
  - concept: db.query
    call:
      - org.springframework.data.repository.Repository.{getAllBy*,readAllBy*,queryBy*,searchBy*,streamBy*,streamAll*}
      - org.springframework.data.repository.reactive.ReactiveCrudRepository.{find*,exists*,count*}
