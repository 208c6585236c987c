language: java
package:
  - io.vertx:vertx-web
  - io.vertx:vertx-web-client
imports: [io.vertx.ext.web]
returns:
  io.vertx.ext.web.Router.router: io.vertx.ext.web.Router
  io.vertx.ext.web.Router.{route,get,post,put,patch,delete}: io.vertx.ext.web.Route
  io.vertx.ext.web.Router.{routeWithRegex,getWithRegex,postWithRegex}: io.vertx.ext.web.Route
  io.vertx.ext.web.RoutingContext.request: io.vertx.core.http.HttpServerRequest
  io.vertx.ext.web.RoutingContext.response: io.vertx.core.http.HttpServerResponse
  io.vertx.ext.web.RoutingContext.vertx: io.vertx.core.Vertx
  io.vertx.ext.web.client.WebClient.create: io.vertx.ext.web.client.WebClient
builders:
  - io.vertx.ext.web.Route
parameters:
  - callback_of: ["io.vertx.ext.web.Route.{handler,blockingHandler,failureHandler,respond}"]
    types: [io.vertx.ext.web.RoutingContext]
concepts:
  # An upload's `uploadedFileName` is one that the server chose.
  - concept: remote-input
    call:
      - io.vertx.ext.web.RoutingContext.{pathParam,pathParams,queryParam,queryParams,body}
      - io.vertx.ext.web.FileUpload.fileName
  - { concept: request.structured, call: [io.vertx.ext.web.RoutingContext.body] }
  - { concept: request.store-put, call: [io.vertx.ext.web.RoutingContext.put], position: 0 }
  - { concept: request.store-get, call: [io.vertx.ext.web.RoutingContext.get], position: 0 }
  - { concept: route, call: ["io.vertx.ext.web.Router.{get,post,put,patch,delete}"] }
  - { concept: response.body, call: [io.vertx.ext.web.RoutingContext.end], position: 0 }
  - { concept: redirect.url, call: [io.vertx.ext.web.RoutingContext.redirect], position: 0 }
  - concept: http.url
    call: ["io.vertx.ext.web.client.WebClient.{getAbs,postAbs,putAbs,patchAbs,deleteAbs,headAbs}"]
    position: 0
  - { concept: http.url, call: [io.vertx.ext.web.client.WebClient.requestAbs], position: 1 }
  - { concept: tls.skip-verify, call: ["*.setTrustAll"], position: 0 }
  - { concept: tls.verify, call: ["*.setVerifyHost"], position: 0 }
