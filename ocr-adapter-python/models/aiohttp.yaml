# A request has a timeout by default, so none is an `http.request`.
language: python
package: aiohttp
imports: [aiohttp]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
  - callback_of:
      - aiohttp.web.{get,post,put,patch,delete,route}
      - aiohttp.web.UrlDispatcher.{add_get,add_post,add_put,add_patch,add_delete,add_route}
    types: [aiohttp.web.Request]
returns:
  aiohttp.web.View.request: aiohttp.web.Request
  aiohttp.web.Application.router: aiohttp.web.UrlDispatcher
extends:
  aiohttp.client: aiohttp
  aiohttp.{web_request,web_response,web_exceptions}: aiohttp.web
  aiohttp.web.{Request,BaseRequest}: web.Request
  aiohttp.web.Response: aiohttp.web.StreamResponse
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [aiohttp.ClientSession.get]
concepts:
  - { concept: web.server, call: [aiohttp.web.Application] }
  - concept: route
    call:
      - aiohttp.web.{get,post,put,patch,delete,route,view}
      - aiohttp.web.RouteTableDef.{get,post,put,patch,delete,route,view}
      - aiohttp.web.UrlDispatcher.{add_get,add_post,add_put,add_patch,add_delete,add_route,add_view}
  - concept: remote-input
    call:
      - aiohttp.web.Request.{read,multipart}
      - aiohttp.web.WebSocketResponse.{receive,receive_str,receive_bytes,receive_json}
      - "*.multipart"
  - { concept: remote-input, value: [aiohttp.web.Request.content] }
  - { concept: request.store, parameter: [aiohttp.web.Request] }
  - { concept: response.body, call: [aiohttp.web.Response], keyword: text }
  - { concept: response.body, call: [aiohttp.web.Response], keyword: body }
  - { concept: response.type, call: [aiohttp.web.Response], keyword: content_type }
  - { concept: response.headers, call: ["aiohttp.web.{Response,StreamResponse}"], keyword: headers }
  - { concept: response.headers, value: [aiohttp.web.StreamResponse.headers] }
  - concept: redirect.url
    call: ["aiohttp.web.{HTTPFound,HTTPSeeOther,HTTPMovedPermanently,HTTPTemporaryRedirect,HTTPPermanentRedirect}"]
    position: 0
    keyword: location
  - { concept: file.path, call: [aiohttp.web.FileResponse], position: 0, keyword: path }
  - concept: http.url
    call: ["aiohttp.ClientSession.{get,post,put,patch,delete,head,options,ws_connect}"]
    position: 0
    keyword: url
  - concept: http.url
    call:
      - aiohttp.request
      - aiohttp.ClientSession.request
    position: 1
    keyword: url
  - { concept: http.url, call: [aiohttp.ClientSession], position: 0, keyword: base_url }
  - { concept: network.call, call: ["aiohttp.ClientSession.{get,post,put,patch,delete,head,request}"] }
  - concept: tls.verify
    call: &tls-verify
      - aiohttp.TCPConnector
      - aiohttp.ClientSession.{get,post,put,patch,delete,head,request,ws_connect}
    keyword: ssl
  - concept: tls.verify
    call: *tls-verify
    keyword: verify_ssl
  - { concept: credential, call: [aiohttp.BasicAuth], position: 1, keyword: password }
  - { concept: connect.timeout, call: [aiohttp.ClientTimeout], keyword: connect }
  - { concept: time.seconds, call: [aiohttp.ClientTimeout], keyword: connect }
  - { concept: async.call, call: [aiohttp.ClientSession.close] }
