language: java
package: io.quarkus:quarkus-hibernate-orm-panache
imports: [io.quarkus.hibernate.orm.panache]
extends:
  io.quarkus.hibernate.orm.panache.PanacheEntity: io.quarkus.hibernate.orm.panache.PanacheEntityBase
  io.quarkus.hibernate.orm.panache.PanacheRepository: io.quarkus.hibernate.orm.panache.PanacheRepositoryBase
concepts:
  - concept: sql.if-text
    call:
      - io.quarkus.hibernate.orm.panache.PanacheEntityBase.{find,list,stream,count,update,delete}
      - io.quarkus.hibernate.orm.panache.PanacheRepositoryBase.{find,list,stream,count,update,delete}
    position: 0
