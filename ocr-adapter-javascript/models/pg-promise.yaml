language: javascript
package: pg-promise
imports: [pg-promise]
parameters:
  - callback_of: ["pg-promise.IDatabase.{task,tx}"]
    types: [pg-promise.IDatabase]
returns:
  pg-promise: pg-promise.IMain
  pg-promise.IMain: pg-promise.IDatabase
extends:
  pg-promise.{ITask,IBaseProtocol}: pg-promise.IDatabase
concepts:
  - concept: sql.fragment
    call:
      - pg-promise.IDatabase.{query,none,one,oneOrNone,many,manyOrNone,any,result,multi}
      - "*.{oneOrNone,manyOrNone}"
    position: 0
  - { concept: sql.if-text, call: ["*.{none,one,many,any,result,multi}"], position: 0 }
  - { concept: sql.escaped, call: ["pg-promise.as.{name,text,value,csv,format}"] }
