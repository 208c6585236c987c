language: rust
package: ntex
imports: [ntex]
returns:
  ntex.web.HttpRequest.uri: http.RequestUri
  ntex.web.HttpResponse.{build,Ok,Created,BadRequest,NotFound}: ntex.web.HttpResponseBuilder
  ntex.web.HttpResponse.{Found,SeeOther,MovedPermanently,TemporaryRedirect}: ntex.web.HttpResponseBuilder
builders: [ntex.web.HttpResponseBuilder]
concepts:
  - concept: remote-input
    parameter: ["ntex.web.types.{Query,Path,Json,Form,Payload}"]
    call: ["ntex.web.HttpRequest.{uri,path,query_string,match_info,headers}"]
  - { concept: request.structured, parameter: [ntex.web.types.Json] }
  - { concept: request.path, call: ["ntex.web.HttpRequest.{uri,path}"] }
  - { concept: response.body, call: [ntex.web.HttpResponseBuilder.body], position: 0 }
  - { concept: response.type, call: [ntex.web.HttpResponseBuilder.content_type], position: 0 }
  - { concept: response.header, call: ["ntex.web.HttpResponseBuilder.{header,set_header}"], position: 1 }
  - { concept: route, call: ["ntex.web.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [ntex.web.HttpServer.new, ntex.web.server] }
