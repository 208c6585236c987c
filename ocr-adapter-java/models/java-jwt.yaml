language: java
package: com.auth0:java-jwt
imports: [com.auth0.jwt]
concepts:
  - concept: jwt.unverified
    call:
      - com.auth0.jwt.algorithms.Algorithm.none
      - com.auth0.jwt.JWT.decode
  - { concept: credential, call: ["com.auth0.jwt.algorithms.Algorithm.{HMAC256,HMAC384,HMAC512}"], position: 0 }
