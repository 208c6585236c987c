language: rust
package: redis
imports: [redis]
concepts:
  - { concept: code.text, call: [redis.Script.new], position: 0 }
