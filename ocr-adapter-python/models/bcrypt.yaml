language: python
package: bcrypt
imports: [bcrypt]
concepts:
  - { concept: secret.digest, call: ["bcrypt.{hashpw,kdf}"] }
