language: rust
concepts:
  - concept: credential
    call: ["jsonwebtoken.{EncodingKey,DecodingKey}.from_secret"]
    position: 0
