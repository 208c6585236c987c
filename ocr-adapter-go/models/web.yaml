language: go
returns:
  github.com/golang-jwt/jwt.{New,NewWithClaims}: github.com/golang-jwt/jwt.Token
concepts:
  - concept: credential
    call: [github.com/golang-jwt/jwt.Token.SignedString, github.com/gorilla/sessions.NewCookieStore]
    position: 0
