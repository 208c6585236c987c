language: python
package: python-jose
imports: [jose]
behaviours:
  # What a signature has vouched for is no longer the sender's to choose.
  clean: [jose.jwt.decode]
concepts:
  - { concept: credential, call: ["jose.jwt.{encode,decode}"], position: 1, keyword: key }
  - { concept: jwt.verify, call: [jose.jwt.decode], position: 3, keyword: options, option: verify_signature }
  - { concept: jwt.algorithms, call: [jose.jwt.decode], position: 2, keyword: algorithms }
  - { concept: jwt.unverified, call: [jose.jwt.get_unverified_claims] }
