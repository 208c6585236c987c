language: javascript
package: pino
imports: [pino]
returns:
  pino: pino.Logger
  pino.pino: pino.Logger
  pino.Logger.child: pino.Logger
concepts:
  - { concept: log.message, call: ["pino.Logger.{trace,debug,info,warn,error,fatal}"], position: 0, onward: true }
