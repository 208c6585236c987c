language: javascript
concepts:
  - concept: credential
    call: ["jsonwebtoken.{sign,verify}", crypto.createHmac]
    position: 1
  - concept: credential
    call: [express-session, cookie-session]
    option: secret
