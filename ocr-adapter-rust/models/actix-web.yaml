language: rust
package: actix-web
imports: [actix_web]
returns:
  actix_web.HttpRequest.uri: http.RequestUri
  actix_web.HttpRequest.connection_info: actix_web.dev.ConnectionInfo
  actix_web.HttpResponse.{build,Ok,Created,Accepted}: actix_web.HttpResponseBuilder
  actix_web.HttpResponse.{Found,SeeOther,MovedPermanently}: actix_web.HttpResponseBuilder
  actix_web.HttpResponse.{TemporaryRedirect,PermanentRedirect}: actix_web.HttpResponseBuilder
  actix_web.HttpResponse.{BadRequest,Unauthorized,Forbidden,NotFound,Conflict}: actix_web.HttpResponseBuilder
  actix_web.HttpResponse.{UnprocessableEntity,InternalServerError}: actix_web.HttpResponseBuilder
  actix_web.web.scope: actix_web.Scope
extends:
  actix_web.dev.ServiceRequest: actix_web.HttpRequest
builders: [actix_web.HttpResponseBuilder, actix_web.App, actix_web.Scope, actix_web.web.ServiceConfig]
concepts:
  - concept: remote-input
    parameter: ["actix_web.web.{Query,Path,Json,Form,Header,Bytes,Payload}"]
    call:
      - actix_web.HttpRequest.{uri,full_url,path,query_string,match_info,headers,cookie,cookies}
      - actix_web.dev.ConnectionInfo.{host,realip_remote_addr}
  - { concept: request.structured, parameter: [actix_web.web.Json] }
  - { concept: request.path, call: ["actix_web.HttpRequest.{uri,full_url,path}"] }
  - { concept: request.host, call: [actix_web.dev.ConnectionInfo.host] }
  - { concept: html.content, call: [actix_web.web.Html.new], position: 0 }
  - { concept: html.page, call: [actix_web.web.Html.new] }
  - { concept: response.body, call: [actix_web.HttpResponseBuilder.body], position: 0 }
  - { concept: response.type, call: [actix_web.HttpResponseBuilder.content_type], position: 0 }
  # A header is a pair of its name and its value.
  - { concept: response.headers, call: ["actix_web.HttpResponseBuilder.{insert_header,append_header}"], position: 0 }
  - { concept: response.header, call: ["actix_web.HttpResponseBuilder.{header,set_header}"], position: 1 }
  - { concept: redirect.url, call: [actix_web.web.Redirect.to], position: 0 }
  - { concept: redirect.url, call: [actix_web.web.Redirect.new, actix_web.web.redirect], position: 1 }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
  - concept: route
    call:
      - actix_web.{get,post,put,patch,delete,route}
      - actix_web.App.route
      - actix_web.Scope.route
      - actix_web.web.ServiceConfig.route
  - { concept: web.server, call: [actix_web.HttpServer.new] }
