language: javascript
package: bunyan
imports: [bunyan]
returns:
  bunyan.{createLogger,child}: bunyan
concepts:
  - { concept: log.message, call: ["bunyan.{trace,debug,info,warn,error,fatal}"], position: 0, onward: true }
