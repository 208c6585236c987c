language: rust
package: jsonwebtoken
imports: [jsonwebtoken]
behaviours:
  # Claims whose signature holds are the issuer's.
  clean: [jsonwebtoken.decode]
concepts:
  - concept: credential
    call:
      - jsonwebtoken.EncodingKey.{from_secret,from_base64_secret}
      - jsonwebtoken.DecodingKey.{from_secret,from_base64_secret}
    position: 0
  - { concept: jwt.unverified, call: [jsonwebtoken.dangerous.insecure_decode] }
