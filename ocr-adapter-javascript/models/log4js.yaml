language: javascript
package: log4js
imports: [log4js]
returns:
  log4js.getLogger: log4js.Logger
concepts:
  - { concept: log.message, call: ["log4js.Logger.{log,trace,debug,info,warn,error,fatal}"], position: 0, onward: true }
