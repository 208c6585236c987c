language: go
package: github.com/emicklei/go-restful/v3
imports: [github.com/emicklei/go-restful]
returns:
  github.com/emicklei/go-restful.Request.Request: net/http.Request
  github.com/emicklei/go-restful.Response.ResponseWriter: net/http.ResponseWriter
extends:
  github.com/emicklei/go-restful.Response: net/http.ResponseWriter
behaviours:
  fill: [github.com/emicklei/go-restful.Request.ReadEntity]
concepts:
  - concept: remote-input
    call:
      - github.com/emicklei/go-restful.Request.{PathParameter,PathParameters,QueryParameter,QueryParameters}
      - github.com/emicklei/go-restful.Request.{HeaderParameter,BodyParameter}
  - { concept: remote-input, call: [github.com/emicklei/go-restful.Request.ReadEntity], receiver: true }
  - { concept: request.structured, call: [github.com/emicklei/go-restful.Request.ReadEntity], receiver: true }
  - { concept: request.handle, parameter: [github.com/emicklei/go-restful.Response] }
  - { concept: request.store-put, call: [github.com/emicklei/go-restful.Request.SetAttribute], position: 0 }
  - { concept: request.store-get, call: [github.com/emicklei/go-restful.Request.Attribute], position: 0 }
  - { concept: response.header, call: [github.com/emicklei/go-restful.Response.AddHeader], position: 1 }
  - { concept: route, call: [github.com/emicklei/go-restful.WebService.Route] }
  - { concept: reply.error, call: ["github.com/emicklei/go-restful.Response.{WriteError,WriteErrorString}"] }
