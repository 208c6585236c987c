language: go
package: gopkg.in/macaron.v1
imports: [gopkg.in/macaron]
returns:
  gopkg.in/macaron.{New,Classic}: gopkg.in/macaron.Macaron
  gopkg.in/macaron.Context.Req: gopkg.in/macaron.Request
  gopkg.in/macaron.Request.Request: net/http.Request
  gopkg.in/macaron.Context.Resp: net/http.ResponseWriter
extends:
  gopkg.in/macaron.Macaron: gopkg.in/macaron.Router
  gopkg.in/macaron.Request: net/http.Request
  gopkg.in/macaron.Context: gopkg.in/macaron.Render
  gopkg.in/macaron.{Render,ResponseWriter}: net/http.ResponseWriter
concepts:
  - concept: remote-input
    call:
      - gopkg.in/macaron.Context.{Query,QueryTrim,QueryStrings,Params,GetCookie,GetFile}
      - gopkg.in/macaron.Request.Body
  # These are escaped for HTML, and for nothing else.
  - { concept: remote-input, call: ["gopkg.in/macaron.Context.{QueryEscape,ParamsEscape}"] }
  - { concept: html.escaped, call: ["gopkg.in/macaron.Context.{QueryEscape,ParamsEscape}"] }
  - { concept: request.handle, parameter: [gopkg.in/macaron.Context] }
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: redirect.url, call: [gopkg.in/macaron.Context.Redirect], position: 0 }
  - { concept: file.path, call: ["gopkg.in/macaron.Context.{ServeFile,ServeFileContent}"], position: 0 }
  - { concept: file.path, call: [gopkg.in/macaron.Context.SaveToFile], position: 1 }
  - { concept: template.name, call: [gopkg.in/macaron.Context.HTML], position: 1 }
  - { concept: template.data, call: [gopkg.in/macaron.Context.HTML], position: 2 }
  - { concept: html.page, call: [gopkg.in/macaron.Context.HTML] }
  - { concept: route, call: ["gopkg.in/macaron.Router.{Get,Post,Put,Patch,Delete,Any,Route}"] }
  - { concept: web.server, call: ["gopkg.in/macaron.{New,Classic}"] }
