language: java
concepts:
  - concept: credential
    call: ["com.auth0.jwt.algorithms.Algorithm.HMAC{256,384,512}", io.jsonwebtoken.security.Keys.hmacShaKeyFor]
    position: 0
