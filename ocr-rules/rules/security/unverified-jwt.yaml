id: security/unverified-jwt
title: JWT signature is not verified
severity: high
category: security
cwe: [CWE-347]
profile: audit
asvs: [V9.1]
precision: unmeasured
owner: ocr
message: this accepts a token that anyone could have forged
suggestion: Verify the signature with a fixed list of algorithms, before any claim is trusted.
description: |
  Without signature verification, an attacker can forge a token and claim to be any user. Skipping
  verification is harmless only if the claims are used just to select the key, or if the token came
  directly from its issuer. To allow for those cases, the rule does not report code that a comment
  explains.
zh:
  title: 读取 JWT 时没有校验签名
  message: "此处会接受任何人都能伪造的令牌"
  suggestion: 先用固定的算法列表校验签名，再信任其中的声明（claim）。
  description: |
    发送令牌的人可以冒充任意用户。只有声明仅用于选择密钥，或令牌直接来自签发方时，这样做才无害，
    所以有注释说明的不报告。
match:
  pattern: |
    Concept("jwt.unverified") | (Concept("jwt.verify") where equals(false))
    | (Concept("jwt.algorithms") where has StringLiteral("none" | "None"))
    where not is_explained() and not in_test()
tests:
  fires:
    - python: |
        import jwt
        claims = jwt.decode(token, options={"verify_signature": False})
    - javascript: "require('jsonwebtoken').verify(token, key, { algorithms: ['HS256', 'none'] });"
    - java: class A { void f() { Jwts.parser().parseClaimsJwt(token); } }
    - go: |
        package main
        func f() { jwt.NewParser().ParseUnverified(token, claims) }
    - rust: fn f() { validation.insecure_disable_signature_validation(); }
  silent:
    - python: |
        import jwt
        claims = jwt.decode(token, key, algorithms=["RS256"], options={"verify_aud": False})
    - javascript: "require('jsonwebtoken').verify(token, key, { algorithms: ['HS256'] });"
    - java: class A { void f() { Jwts.parser().setSigningKey(key).parseClaimsJws(token); } }
    - go: |
        package main
        func f() {
          // The issuer picks the key, which is checked below.
          jwt.NewParser().ParseUnverified(token, claims)
        }
    - rust: fn f() { jsonwebtoken::decode(token, &key, &validation); }
