language: python
package: falcon
imports: [falcon]
parameters:
  - { named: ["{req,request}", "{resp,response}"], types: [falcon.Request, falcon.Response] }
extends:
  falcon.Request: web.Request
  falcon.asgi.Request: falcon.Request
  falcon.asgi.Response: falcon.Response
  falcon.asgi.App: falcon.App
concepts:
  - concept: web.server
    call:
      - falcon.App
      - falcon.asgi.App
  - { concept: route, call: ["falcon.App.{add_route,add_sink}"] }
  - { concept: remote-input, parameter_of_callback: [falcon.App.add_route], placeholders: ["{{}}", "{{}:path}"] }
  - concept: remote-input
    call: ["falcon.Request.{get_param,get_param_as_list,get_param_as_json,get_header,get_cookie_values,get_media}"]
  - { concept: remote-input, value: ["falcon.Request.{media,stream,bounded_stream,user_agent,auth}"] }
  - { concept: request.structured, call: ["falcon.Request.{get_param_as_json,get_media}"] }
  - { concept: request.structured, value: [falcon.Request.media] }
  - { concept: remote-input, value: ["falcon.Request.{uri,relative_uri}"] }
  - { concept: request.path, value: ["falcon.Request.{uri,relative_uri}"] }
  - { concept: request.store, value: [falcon.Request.context] }
  - { concept: response.body, field: ["falcon.Response.{text,data}"] }
  - { concept: response.header, call: ["falcon.Response.{set_header,append_header}"], position: 1, keyword: value }
  - { concept: response.headers, call: [falcon.Response.set_headers], position: 0, keyword: headers }
  - concept: redirect.url
    call: ["falcon.{HTTPFound,HTTPSeeOther,HTTPMovedPermanently,HTTPTemporaryRedirect,HTTPPermanentRedirect}"]
    position: 0
    keyword: location
  - { concept: redirect.url, field: [falcon.Response.location] }
  - { concept: file.name-only, call: [falcon.secure_filename] }
