language: rust
package: tide
imports: [tide]
returns:
  tide.{new,with_state}: tide.Server
  tide.Server.at: tide.Route
  tide.Response.builder: tide.ResponseBuilder
builders: [tide.Route, tide.ResponseBuilder]
parameters:
  - { callback_of: ["tide.Route.{get,post,put,patch,delete,all}"], types: [tide.Request] }
concepts:
  - concept: remote-input
    call:
      - tide.Request.{url,host,header,cookie,param,query}
      - tide.Request.{take_body,body_bytes,body_string,body_json,body_form}
  - { concept: request.path, call: [tide.Request.url] }
  - { concept: request.host, call: [tide.Request.host] }
  - { concept: response.body, call: [tide.ResponseBuilder.body, tide.Response.set_body], position: 0 }
  - { concept: response.type, call: [tide.ResponseBuilder.content_type, tide.Response.set_content_type], position: 0 }
  - concept: response.header
    call: [tide.ResponseBuilder.header, "tide.Response.{insert_header,append_header}"]
    position: 1
  - { concept: redirect.url, call: ["tide.Redirect.{new,permanent,temporary,see_other}"], position: 0 }
  - { concept: file.path, call: [tide.Body.from_file, tide.ResponseBuilder.body_file], position: 0 }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
  - { concept: route, call: ["tide.Route.{get,post,put,patch,delete,all}"] }
  - { concept: web.server, call: ["tide.{new,with_state}"] }
