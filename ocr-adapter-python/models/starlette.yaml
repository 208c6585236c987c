language: python
package: starlette
imports: [starlette]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
  - callback_of:
      - starlette.routing.Route
      - starlette.applications.Starlette.add_route
    types: [starlette.requests.Request]
  - callback_of: [starlette.routing.WebSocketRoute]
    types: [starlette.websockets.WebSocket]
extends:
  starlette.requests.{Request,HTTPConnection}: web.Request
  starlette.websockets.WebSocket: web.Request
  starlette.responses.{HTMLResponse,JSONResponse,PlainTextResponse,StreamingResponse}: starlette.responses.Response
behaviours:
  clean: [starlette.templating.Jinja2Templates.TemplateResponse]
concepts:
  - { concept: access.guard, call: [starlette.authentication.requires] }
  - { concept: web.server, call: [starlette.applications.Starlette] }
  - concept: route
    call:
      - starlette.routing.{Route,WebSocketRoute}
      - starlette.applications.Starlette.add_route
  - concept: remote-input
    call:
      - starlette.requests.Request.stream
      - starlette.websockets.WebSocket.{receive,receive_text,receive_bytes,receive_json,iter_text,iter_bytes}
      - starlette.websockets.WebSocket.iter_json
  - { concept: request.structured, call: ["starlette.websockets.WebSocket.{receive_json,iter_json}"] }
  - { concept: remote-input, parameter: [starlette.datastructures.UploadFile] }
  - { concept: html.content, call: [starlette.responses.HTMLResponse], position: 0, keyword: content }
  - { concept: response.body, call: [starlette.responses.Response], position: 0, keyword: content }
  - { concept: response.type, call: [starlette.responses.Response], position: 3, keyword: media_type }
  - concept: response.headers
    call: ["starlette.responses.{Response,HTMLResponse,JSONResponse,PlainTextResponse}"]
    position: 2
    keyword: headers
  - { concept: response.headers, value: [starlette.responses.Response.headers] }
  - { concept: redirect.url, call: [starlette.responses.RedirectResponse], position: 0, keyword: url }
  - { concept: url.escaped, call: [starlette.requests.Request.url_for] }
  - { concept: file.path, call: [starlette.responses.FileResponse], position: 0, keyword: path }
  - { concept: html.page, call: [starlette.templating.Jinja2Templates] }
  # The request comes first since Starlette 0.29. Before that, the name did.
  - concept: template.name
    call: [starlette.templating.Jinja2Templates.TemplateResponse]
    position: 1
    keyword: name
  - { concept: template.name, call: [starlette.templating.Jinja2Templates.TemplateResponse], position: 0 }
  - concept: template.data
    call: [starlette.templating.Jinja2Templates.TemplateResponse]
    position: 2
    keyword: context
  - { concept: template.data, call: [starlette.templating.Jinja2Templates.TemplateResponse], position: 1 }
  - { concept: cors.origin, call: [starlette.middleware.Middleware], keyword: allow_origins }
  - { concept: cors.origin, call: [starlette.middleware.Middleware], keyword: allow_origin_regex }
  - { concept: cors.credentials, call: [starlette.middleware.Middleware], keyword: allow_credentials }
