language: go
package: github.com/revel/revel
imports: [github.com/revel/revel]
returns:
  github.com/revel/revel.Controller.Params: github.com/revel/revel.Params
  github.com/revel/revel.Controller.Request: github.com/revel/revel.Request
behaviours:
  fill: ["github.com/revel/revel.Params.{Bind,BindJSON}"]
concepts:
  - { concept: remote-input, parameter_of_method: ["*.Controller.*"] }
  - concept: remote-input
    call: ["github.com/revel/revel.Request.{FormValue,PostFormValue,GetQuery,GetBody,GetHttpHeader,Cookie}"]
    value: [github.com/revel/revel.Controller.Params]
  - { concept: html.content, call: [github.com/revel/revel.Controller.RenderHTML], position: 0 }
  - { concept: redirect.url, call: [github.com/revel/revel.Controller.Redirect], position: 0 }
  - { concept: file.path, call: [github.com/revel/revel.Controller.RenderFileName], position: 0 }
  - { concept: template.name, call: [github.com/revel/revel.Controller.RenderTemplate], position: 0 }
