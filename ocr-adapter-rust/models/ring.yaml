language: rust
package: [ring, aws-lc-rs]
imports: [ring, aws_lc_rs]
concepts:
  - { concept: secret.digest, call: [ring.hmac.sign, aws_lc_rs.hmac.sign] }
