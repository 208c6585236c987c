id: security/cors-open-with-credentials
title: Any site may call with the user's credentials
severity: high
category: security
cwe: [CWE-942]
asvs: [V3.4]
precision: high
owner: ocr
message: "this lets every origin send the user's cookies, and read the answer"
suggestion: List the origins that may call, or switch credentials off.
description: |
  Any page that a signed-in user visits can act as that user. The rule reports settings that echo
  the caller's origin. It leaves alone a plain `*` where the library sends that as it is, which
  browsers refuse with credentials, and settings under a condition, as for development.
match:
  pattern: |
    Concept("cors.open")
    | (Concept("cors.open-by-default") where not is_given("cors.origin") and has (Concept("cors.credentials") where equals(true)))
    | ((Concept("cors.origin") where equals("*", ".*") or is (Collection | FunctionCall where has "*"))
        | (Concept("cors.mirror") where equals(true)) | (Concept("cors.origin-test") where always_returns(true))
      where inside ((FunctionCall | New | Annotation | Function) where has (Concept("cors.credentials") where equals(true, "true"))))
    where not is_conditional() and not in_test()
tests:
  fires:
    - javascript: "app.use(require('cors')({ origin: true, credentials: true }));"
    - python: app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)
    - python: |
        from flask_cors import CORS
        CORS(app, supports_credentials=True)
    - java: class A { void f() { config.addAllowedOriginPattern("*"); config.setAllowCredentials(true); } }
    - go: |
        package main
        import "github.com/rs/cors"
        var options = cors.Options{AllowOriginFunc: func(string) bool { return true }, AllowCredentials: true}
    - rust: fn f() { app.layer(tower_http::cors::CorsLayer::very_permissive()); }
  silent:
    - javascript: "app.use(require('cors')({ origin: '*', credentials: true }));"
    - python: app.add_middleware(CORSMiddleware, allow_origins=["*"])
    - python: |
        from flask_cors import CORS
        CORS(app, origins=["https://shop.example"], supports_credentials=True)
    - java: class A { void f() { config.addAllowedOriginPattern("https://*.shop.example"); config.setAllowCredentials(true); } }
    - go: |
        package main
        import "github.com/rs/cors"
        var options = cors.Options{AllowOriginFunc: func(origin string) bool { return known[origin] }, AllowCredentials: true}
    - rust: fn f() { if cfg!(debug_assertions) { app.layer(tower_http::cors::CorsLayer::very_permissive()); } }
