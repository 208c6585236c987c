language: rust
package: sha1
imports: [sha1]
concepts:
  - { concept: hash.weak, call: ["sha1.Sha1.{new,digest}"] }
