language: go
package: [github.com/go-chi/chi/v5, github.com/go-chi/render, github.com/go-chi/cors]
imports: [github.com/go-chi]
returns:
  github.com/go-chi/chi.{NewRouter,NewMux}: github.com/go-chi/chi.Mux
  github.com/go-chi/chi.Router.{With,Group,Route}: github.com/go-chi/chi.Router
  github.com/go-chi/chi.RouteContext: github.com/go-chi/chi.Context
extends:
  github.com/go-chi/chi.Mux: github.com/go-chi/chi.Router
behaviours:
  fill: ["github.com/go-chi/render.{Bind,Decode,DefaultDecoder,DecodeJSON,DecodeXML,DecodeForm}"]
concepts:
  - concept: remote-input
    call:
      - github.com/go-chi/chi.{URLParam,URLParamFromCtx}
      - github.com/go-chi/chi.Context.URLParam
  - { concept: remote-input, call: ["github.com/go-chi/render.{Bind,Decode,DefaultDecoder}"], position: 0 }
  - { concept: request.structured, call: ["github.com/go-chi/render.{Bind,Decode,DefaultDecoder}"], position: 0 }
  - { concept: html.content, call: [github.com/go-chi/render.HTML], position: 2 }
  - concept: route
    call: ["github.com/go-chi/chi.Router.{Get,Post,Put,Patch,Delete,Handle,HandleFunc,Method,MethodFunc}"]
  # With a plain `*`, it sends no origin that a browser takes with credentials.
  - { concept: cors.origin-test, field: [github.com/go-chi/cors.Options.AllowOriginFunc] }
  - { concept: cors.credentials, field: [github.com/go-chi/cors.Options.AllowCredentials] }
