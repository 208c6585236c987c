language: javascript
package: jsonwebtoken
imports: [jsonwebtoken]
behaviours:
  # What a signature has vouched for is no longer the sender's to choose.
  clean: [jsonwebtoken.verify]
concepts:
  - { concept: credential, call: ["jsonwebtoken.{sign,verify}"], position: 1 }
  - { concept: jwt.algorithms, call: [jsonwebtoken.verify], option: algorithms }
  - { concept: jwt.unverified, call: [jsonwebtoken.decode] }
