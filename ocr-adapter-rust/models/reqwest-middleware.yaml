language: rust
package: reqwest-middleware
imports: [reqwest_middleware]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [reqwest_middleware.ClientWithMiddleware.get]
concepts:
  - concept: http.url
    call: ["reqwest_middleware.ClientWithMiddleware.{get,post,put,patch,delete,head}"]
    position: 0
  - { concept: http.url, call: [reqwest_middleware.ClientWithMiddleware.request], position: 1 }
