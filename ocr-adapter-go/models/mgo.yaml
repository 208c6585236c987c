language: go
package: [gopkg.in/mgo.v2, github.com/globalsign/mgo]
imports: [gopkg.in/mgo, github.com/globalsign/mgo]
returns:
  gopkg.in/mgo.{Dial,DialWithInfo,DialWithTimeout}: gopkg.in/mgo.Session
  gopkg.in/mgo.Session.{Copy,Clone}: gopkg.in/mgo.Session
  gopkg.in/mgo.Session.DB: gopkg.in/mgo.Database
  gopkg.in/mgo.Database.C: gopkg.in/mgo.Collection
extends:
  github.com/globalsign/mgo: gopkg.in/mgo
concepts:
  - concept: nosql.filter
    call: ["gopkg.in/mgo.Collection.{Find,Pipe,Update,UpdateAll,Upsert,Remove,RemoveAll}"]
    position: 0
