language: go
package: [github.com/beego/beego/v2, github.com/astaxie/beego]
imports: [github.com/beego/beego/v2/client/orm, github.com/beego/beego/orm, github.com/astaxie/beego/orm]
returns:
  github.com/beego/beego/v2/client/orm.{NewOrm,NewOrmUsingDB,NewOrmWithDB}: github.com/beego/beego/v2/client/orm.Ormer
  github.com/beego/beego/v2/client/orm.Ormer.{Begin,BeginWithCtx}: github.com/beego/beego/v2/client/orm.Ormer
  github.com/beego/beego/v2/client/orm.Ormer.QueryTable: github.com/beego/beego/v2/client/orm.QuerySeter
  github.com/beego/beego/v2/client/orm.Ormer.QueryTableWithCtx: github.com/beego/beego/v2/client/orm.QuerySeter
  github.com/beego/beego/v2/client/orm.NewCondition: github.com/beego/beego/v2/client/orm.Condition
  github.com/beego/beego/v2/client/orm.NewQueryBuilder: github.com/beego/beego/v2/client/orm.QueryBuilder
extends:
  github.com/astaxie/beego/orm: github.com/beego/beego/v2/client/orm
  github.com/beego/beego/orm: github.com/beego/beego/v2/client/orm
  github.com/beego/beego/v2/client/orm.{TxOrmer,QueryExecutor}: github.com/beego/beego/v2/client/orm.Ormer
builders: [github.com/beego/beego/v2/client/orm.QuerySeter, github.com/beego/beego/v2/client/orm.Condition]
behaviours:
  # A query builder pastes all that it is given.
  absorb: ["github.com/beego/beego/v2/client/orm.QueryBuilder.{Where,And,Or,On,Having,In,OrderBy,GroupBy}"]
concepts:
  - { concept: sql.fragment, call: [github.com/beego/beego/v2/client/orm.Ormer.Raw], position: 0 }
  - concept: sql.fragment
    call:
      - github.com/beego/beego/v2/client/orm.Ormer.RawWithCtx
      - github.com/beego/beego/v2/client/orm.QuerySeter.FilterRaw
      - github.com/beego/beego/v2/client/orm.Condition.Raw
    position: 1
  - concept: db.write
    call:
      - github.com/beego/beego/v2/client/orm.Ormer.{Insert*,Update*,Delete*,ReadOrCreate*}
      - github.com/beego/beego/v2/client/orm.QuerySeter.{Update*,Delete*}
  - concept: db.query
    call:
      - github.com/beego/beego/v2/client/orm.Ormer.{Read,ReadWithCtx,ReadForUpdate*,LoadRelated*}
      - github.com/beego/beego/v2/client/orm.QuerySeter.{All*,One*,Count*,Exist*,Values*}
