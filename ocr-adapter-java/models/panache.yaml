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
  - concept: db.write
    call:
      - io.quarkus.hibernate.orm.panache.PanacheEntityBase.{persist,persistAndFlush,update,delete,deleteById}
      - io.quarkus.hibernate.orm.panache.PanacheEntityBase.deleteAll
      - io.quarkus.hibernate.orm.panache.PanacheRepositoryBase.{persist,persistAndFlush,update,delete,deleteById}
      - io.quarkus.hibernate.orm.panache.PanacheRepositoryBase.deleteAll
  - concept: db.query
    call:
      - io.quarkus.hibernate.orm.panache.PanacheEntityBase.{find,findById,findByIdOptional,findAll,list,listAll,count}
      - io.quarkus.hibernate.orm.panache.PanacheRepositoryBase.{find,findById,findByIdOptional,findAll,list,listAll}
      - io.quarkus.hibernate.orm.panache.PanacheRepositoryBase.count
