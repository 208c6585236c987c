language: go
package: github.com/gobuffalo/buffalo
imports: [github.com/gobuffalo/buffalo]
returns:
  github.com/gobuffalo/buffalo.Context.Request: net/http.Request
  github.com/gobuffalo/buffalo.Context.Response: net/http.ResponseWriter
behaviours:
  fill: [github.com/gobuffalo/buffalo.Context.Bind]
concepts:
  - { concept: remote-input, call: ["github.com/gobuffalo/buffalo.Context.{Param,Params,File}"] }
  - { concept: remote-input, call: [github.com/gobuffalo/buffalo.Context.Bind], receiver: true }
  - { concept: request.structured, call: [github.com/gobuffalo/buffalo.Context.Bind], receiver: true }
  - { concept: request.handle, parameter: [github.com/gobuffalo/buffalo.Context] }
  - { concept: request.store-put, call: [github.com/gobuffalo/buffalo.Context.Set], position: 0 }
  - { concept: request.store-get, call: [github.com/gobuffalo/buffalo.Context.Value], position: 0 }
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: redirect.url, call: [github.com/gobuffalo/buffalo.Context.Redirect], position: 1 }
  - { concept: route, call: ["*.{GET,POST,PUT,PATCH,DELETE}"] }
