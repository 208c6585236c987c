id: security/cors-open-with-credentials
title: CORS allows any origin with credentials
severity: high
category: security
cwe: [CWE-942]
asvs: [V3.4]
precision: unmeasured
owner: ocr
message: this lets every origin send the user's cookies, and read the response
suggestion: List the allowed origins, or disable credentials.
description: |
  Any site that a signed-in user visits can make requests as that user. The rule reports settings
  that reflect the request's origin. It does not report a plain `*` that the library sends
  unchanged, since browsers reject that with credentials, or settings under a condition, such as
  development mode.
zh:
  title: 任何网站都能带着用户的凭据跨域调用
  message: "此配置允许任意来源携带用户的 Cookie 发起请求并读取响应"
  suggestion: 列出允许调用的来源，或禁止携带凭据。
  description: |
    已登录用户访问的任何页面，都能以该用户的身份操作。本规则报告把调用方的来源原样回显的配置。
    如果配置的是 `*` 且库会原样发送，则不报告，因为浏览器会拒绝这类带凭据的请求。
    受条件控制的配置（如仅用于开发环境）也不报告。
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
