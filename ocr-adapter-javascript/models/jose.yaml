language: javascript
package: jose
imports: [jose]
behaviours:
  clean: [jose.jwtVerify]
concepts:
  - { concept: jwt.unverified, call: [jose.decodeJwt, jose.UnsecuredJWT.decode] }
