language: python
package: sanic
imports: [sanic]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
extends:
  sanic.Request: web.Request
  sanic.request.Request: web.Request
  sanic.Blueprint: sanic.Sanic
concepts:
  - { concept: web.server, call: [sanic.Sanic] }
  - { concept: route, call: ["sanic.Sanic.{route,get,post,put,patch,delete,websocket,add_route}"] }
  - concept: remote-input
    parameter_of: ["sanic.Sanic.{route,get,post,put,patch,delete,websocket}"]
    placeholders: ["<{}>", "<{}:str>", "<{}:path>"]
  - concept: remote-input
    parameter_of_callback: [sanic.Sanic.add_route]
    placeholders: ["<{}>", "<{}:str>", "<{}:path>"]
  - concept: html.content
    call:
      - sanic.html
      - sanic.response.html
    position: 0
    keyword: body
  # A response is judged where it is made, and not again where it is returned.
  - concept: html.escaped
    call:
      - sanic.{html,json,text,redirect,file}
      - sanic.response.{html,json,text,raw,redirect,file,file_stream}
  - concept: response.headers
    call:
      - sanic.{html,json,text}
      - sanic.response.{html,json,text}
    position: 2
    keyword: headers
  - concept: response.headers
    call:
      - sanic.empty
      - sanic.response.empty
    position: 1
    keyword: headers
  - concept: redirect.url
    call:
      - sanic.redirect
      - sanic.response.redirect
    position: 0
    keyword: to
  - { concept: url.escaped, call: [sanic.Sanic.url_for] }
  - concept: file.path
    call:
      - sanic.file
      - sanic.response.{file,file_stream}
    position: 0
    keyword: location
