language: python
package: pyjwt
imports: [jwt]
behaviours:
  # What a signature has vouched for is no longer the sender's to choose.
  clean: [jwt.decode]
concepts:
  - { concept: credential, call: ["jwt.{encode,decode}"], position: 1, keyword: key }
  - { concept: jwt.verify, call: [jwt.decode], position: 3, keyword: options, option: verify_signature }
  - { concept: jwt.verify, call: [jwt.decode], keyword: verify }
  - { concept: jwt.algorithms, call: [jwt.decode], position: 2, keyword: algorithms }
