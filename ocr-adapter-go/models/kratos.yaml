# Its generated services are gRPC's.
language: go
package: github.com/go-kratos/kratos/v2
imports: [github.com/go-kratos/kratos]
returns:
  github.com/go-kratos/kratos/v2/transport/http.Context.Request: net/http.Request
  github.com/go-kratos/kratos/v2/transport/http.Context.Response: net/http.ResponseWriter
extends:
  github.com/go-kratos/kratos/v3/transport/http: github.com/go-kratos/kratos/v2/transport/http
behaviours:
  fill: ["github.com/go-kratos/kratos/v2/transport/http.Context.{Bind,BindVars,BindQuery,BindForm}"]
concepts:
  - { concept: remote-input, call: ["github.com/go-kratos/kratos/v2/transport/http.Context.{Vars,Query,Form,Header}"] }
  - { concept: remote-input, call: [github.com/go-kratos/kratos/v2/transport/http.Context.Bind*], receiver: true }
  - { concept: response.body, call: [github.com/go-kratos/kratos/v2/transport/http.Context.Blob], position: 2 }
  - { concept: route, call: ["*.{GET,POST,PUT,PATCH,DELETE}"] }
