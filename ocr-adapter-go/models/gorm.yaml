language: go
package: [gorm.io/gorm, github.com/jinzhu/gorm]
imports: [gorm.io/gorm, github.com/jinzhu/gorm]
returns:
  gorm.io/gorm.Open: gorm.io/gorm.DB
  gorm.io/gorm.DB.DB: database/sql.DB
  gorm.io/gorm.G: gorm.io/gorm.Interface
extends:
  github.com/jinzhu/gorm: gorm.io/gorm
  gorm.io/gorm.Interface: gorm.io/gorm.ChainInterface
builders: [gorm.io/gorm.DB, gorm.io/gorm.ChainInterface]
concepts:
  - concept: sql.fragment
    call:
      - gorm.io/gorm.Expr
      - gorm.io/gorm.DB.{Raw,Exec,Order,Group,Having,Joins,InnerJoins,Table,Pluck}
      - gorm.io/gorm.Interface.Raw
      - gorm.io/gorm.ChainInterface.{Order,Group,Having,Table,Select}
    position: 0
  - { concept: sql.fragment, call: [gorm.io/gorm.Interface.Exec], position: 1 }
  - { concept: sql.fragment, field: [gorm.io/gorm/clause.Expr.SQL] }
  # These also take a struct or a map, which they bind.
  - concept: sql.if-text
    call:
      - gorm.io/gorm.DB.{Where,Or,Not,Select,Distinct}
      - gorm.io/gorm.ChainInterface.{Where,Or,Not}
    position: 0
  - concept: sql.if-text
    call: ["gorm.io/gorm.DB.{First,Last,Take,Find,Delete,Preload,FirstOrInit,FirstOrCreate}"]
    position: 1
  - { concept: sql.escaped, call: [gorm.io/gorm/clause.Column] }
  - { concept: record.fields, call: ["gorm.io/gorm.DB.{Create,Save,Updates,UpdateColumns}"], position: 0 }
  - { concept: db.read, call: ["gorm.io/gorm.DB.{First,Last,Take,Find,Count,Pluck}"] }
  - { concept: db.transaction, call: ["gorm.io/gorm.DB.{Begin,Transaction}"] }
  - concept: db.write
    call:
      - gorm.io/gorm.DB.{Create,CreateInBatches,Save,FirstOrCreate,Update,Updates,UpdateColumn,UpdateColumns,Delete}
      - gorm.io/gorm.ChainInterface.{Create,CreateInBatches,Update,Updates,Delete}
  - concept: db.query
    call:
      - gorm.io/gorm.DB.{Scan,Row,Rows,FindInBatches,FirstOrInit}
      - gorm.io/gorm.ChainInterface.{First,Last,Take,Find,FindInBatches,Count,Scan,Row,Rows}
