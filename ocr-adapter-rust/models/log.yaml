language: rust
package: log
imports: [log]
concepts:
  - { concept: log.message, call: ["log.{trace,debug,info,warn,error,log}"], position: 0, onward: true }
