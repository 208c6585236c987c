language: rust
package: rsa
imports: [rsa]
concepts:
  - { concept: key.bits, call: ["rsa.RsaPrivateKey.{new,new_with_exp}"], position: 1 }
