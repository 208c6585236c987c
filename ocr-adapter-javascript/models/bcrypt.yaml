language: javascript
package: [bcrypt, bcryptjs]
imports: [bcrypt, bcryptjs]
extends:
  bcryptjs: bcrypt
behaviours:
  clean: ["bcrypt.{hash,hashSync,compare,compareSync}"]
concepts:
  - { concept: blocking.call, call: ["bcrypt.{hashSync,compareSync}"] }
  - { concept: async.call, call: ["bcrypt.{hash,compare}"] }
