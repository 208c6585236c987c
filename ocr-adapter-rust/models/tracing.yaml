language: rust
package: tracing
imports: [tracing]
concepts:
  - { concept: log.message, call: ["tracing.{trace,debug,info,warn,error,event}"], position: 0, onward: true }
