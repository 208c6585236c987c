language: go
package: [xorm.io/xorm, github.com/go-xorm/xorm]
imports: [xorm.io/xorm, github.com/go-xorm/xorm]
returns:
  xorm.io/xorm.{NewEngine,NewEngineWithParams,NewEngineGroup}: xorm.io/xorm.Engine
  xorm.io/xorm.Engine.NewSession: xorm.io/xorm.Session
extends:
  github.com/go-xorm/xorm: xorm.io/xorm
  xorm.io/xorm.{EngineGroup,EngineInterface}: xorm.io/xorm.Engine
  xorm.io/xorm.{Engine,Interface}: xorm.io/xorm.Session
builders: [xorm.io/xorm.Session]
concepts:
  - { concept: sql.fragment, call: ["xorm.io/xorm.Session.{OrderBy,GroupBy,Having,Select}"], position: 0 }
  # These also take a builder, a map or a struct, which they bind.
  - concept: sql.if-text
    call: ["xorm.io/xorm.Session.{SQL,Exec,Query,QueryString,QueryInterface,QuerySliceString,Where,And,Or,Table}"]
    position: 0
  - { concept: sql.if-text, call: [xorm.io/xorm.Session.SetExpr], position: 1 }
  - { concept: sql.if-text, call: [xorm.io/xorm.Session.Join], position: 2 }
  - { concept: record.fields, call: ["xorm.io/xorm.Session.{Insert,InsertOne,Update}"], position: 0 }
  - { concept: db.read, call: ["xorm.io/xorm.Session.{Get,Find,FindAndCount,Count,Exist}"] }
  - { concept: storage.write, call: [xorm.io/xorm.Session.Commit] }
  - { concept: db.write, call: ["xorm.io/xorm.Session.{Insert,InsertOne,InsertMulti,Update,Delete}"] }
  - { concept: db.query, call: ["xorm.io/xorm.Session.{Iterate,Rows,Sum,SumInt,Sums,SumsInt}"] }
