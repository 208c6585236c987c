language: java
package: io.javalin:javalin
imports: [io.javalin]
returns:
  io.javalin.Javalin.{create,start}: io.javalin.Javalin
  io.javalin.config.JavalinConfig.routes: io.javalin.router.JavalinDefaultRoutingApi
  io.javalin.router.JavalinDefaultRoutingApi.{get,post,put,patch}: io.javalin.router.JavalinDefaultRoutingApi
  io.javalin.router.JavalinDefaultRoutingApi.{delete,before,after}: io.javalin.router.JavalinDefaultRoutingApi
  io.javalin.http.Context.{status,contentType}: io.javalin.http.Context
  io.javalin.http.Context.req: jakarta.servlet.http.HttpServletRequest
  io.javalin.http.Context.res: jakarta.servlet.http.HttpServletResponse
extends:
  # Until version 7, routes were added to the server itself.
  io.javalin.Javalin: io.javalin.router.JavalinDefaultRoutingApi
parameters:
  - callback_of: [io.javalin.Javalin.create]
    types: [io.javalin.config.JavalinConfig]
  - callback_of:
      - io.javalin.router.JavalinDefaultRoutingApi.{get,post,put,patch,delete,before,after}
      - io.javalin.apibuilder.ApiBuilder.{get,post,put,patch,delete,before,after}
    types: [io.javalin.http.Context]
concepts:
  - concept: remote-input
    call:
      - io.javalin.http.Context.{queryParam,queryParams,queryParamMap,queryString,pathParam}
      - io.javalin.http.Context.{pathParamMap,formParam,formParams,formParamMap,body,bodyAsBytes}
      - io.javalin.http.Context.{bodyAsClass,bodyInputStream,bodyValidator,header,headerMap,cookie}
      - io.javalin.http.Context.{cookieMap,userAgent,uploadedFile,uploadedFiles,path,url,fullUrl,host}
  - { concept: request.path, call: ["io.javalin.http.Context.{path,url,fullUrl}"] }
  - { concept: request.host, call: [io.javalin.http.Context.host] }
  - concept: route
    call:
      - io.javalin.router.JavalinDefaultRoutingApi.{get,post,put,patch,delete}
      - io.javalin.apibuilder.ApiBuilder.{get,post,put,patch,delete}
  - { concept: html.content, call: [io.javalin.http.Context.html], position: 0 }
  - { concept: response.type, call: [io.javalin.http.Context.contentType], position: 0 }
  - { concept: response.header, call: [io.javalin.http.Context.header], position: 1 }
  - { concept: redirect.url, call: [io.javalin.http.Context.redirect], position: 0 }
  - { concept: template.name, call: [io.javalin.http.Context.render], position: 0 }
  - { concept: template.data, call: [io.javalin.http.Context.render], position: 1 }
