language: javascript
package: argon2
imports: [argon2]
behaviours:
  clean: ["argon2.{hash,verify}"]
concepts:
  - { concept: async.call, call: ["argon2.{hash,verify}"] }
