language: go
package: [github.com/golang-jwt/jwt/v5, github.com/golang-jwt/jwt/v4, github.com/dgrijalva/jwt-go]
imports: [github.com/golang-jwt/jwt, github.com/dgrijalva/jwt-go]
returns:
  github.com/golang-jwt/jwt.{New,NewWithClaims}: github.com/golang-jwt/jwt.Token
  github.com/golang-jwt/jwt.NewParser: github.com/golang-jwt/jwt.Parser
extends:
  github.com/dgrijalva/jwt-go: github.com/golang-jwt/jwt
behaviours:
  # What a signature has vouched for is no longer the sender's to choose.
  clean:
    - github.com/golang-jwt/jwt.{Parse,ParseWithClaims}
    - github.com/golang-jwt/jwt.Parser.{Parse,ParseWithClaims}
  derive: ["*.ParseUnverified"]
concepts:
  - { concept: credential, call: [github.com/golang-jwt/jwt.Token.SignedString], position: 0 }
  - { concept: jwt.unverified, value: [github.com/golang-jwt/jwt.UnsafeAllowNoneSignatureType] }
