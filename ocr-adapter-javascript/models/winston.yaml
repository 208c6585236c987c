language: javascript
package: winston
imports: [winston]
returns:
  winston.createLogger: winston.Logger
  winston.Logger.child: winston.Logger
concepts:
  - concept: log.message
    call:
      - winston.{log,debug,verbose,info,warn,error}
      - winston.Logger.{log,debug,verbose,info,warn,error}
    position: 0
    onward: true
