language: java
package:
  - io.jsonwebtoken:jjwt-api
  - io.jsonwebtoken:jjwt
imports: [io.jsonwebtoken]
behaviours:
  # Without a signature, the claims are whatever the sender wrote.
  derive: ["*.{parseClaimsJwt,parseUnsecuredClaims}"]
concepts:
  - { concept: credential, call: [io.jsonwebtoken.security.Keys.hmacShaKeyFor], position: 0 }
