language: rust
package: poem
imports: [poem]
returns:
  poem.Request.{uri,original_uri}: http.RequestUri
  poem.Response.builder: poem.ResponseBuilder
extends:
  poem.http: http
builders: [poem.ResponseBuilder, poem.Route]
concepts:
  - concept: remote-input
    parameter:
      - poem.web.{Query,Path,Json,Form,Xml,Yaml,TypedHeader,Multipart,Field}
      - poem.http.{HeaderMap,Uri}
    call:
      - poem.Request.{uri,original_uri,header,headers,params,path_params,raw_path_param,take_body,into_body}
      - poem.web.cookie.CookieJar.get
  - { concept: request.structured, parameter: [poem.web.Json] }
  - { concept: request.path, call: ["poem.Request.{uri,original_uri}"], parameter: [poem.http.Uri] }
  - { concept: html.content, call: [poem.web.Html], position: 0 }
  - { concept: html.page, call: [poem.web.Html] }
  - { concept: response.body, call: [poem.ResponseBuilder.body], position: 0 }
  - { concept: response.type, call: [poem.ResponseBuilder.content_type], position: 0 }
  - { concept: response.header, call: [poem.ResponseBuilder.header], position: 1 }
  - concept: redirect.url
    call: ["poem.web.Redirect.{permanent,moved_permanent,see_other,temporary}"]
    position: 0
  - { concept: file.path, call: [poem.web.StaticFileRequest.create_response], position: 0 }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
  - { concept: route, call: [poem.Route.at] }
  - { concept: web.server, call: [poem.Server.new] }
