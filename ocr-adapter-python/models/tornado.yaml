language: python
package: tornado
imports: [tornado]
returns:
  tornado.web.RequestHandler.request: tornado.httputil.HTTPServerRequest
extends:
  tornado.websocket.WebSocketHandler: tornado.web.RequestHandler
  tornado.web.StaticFileHandler: tornado.web.RequestHandler
behaviours:
  clean: [tornado.web.RequestHandler.render_string]
  same: [tornado.httpclient.HTTPRequest]
concepts:
  - { concept: web.server, call: [tornado.web.Application] }
  - { concept: route, call: ["tornado.web.{url,URLSpec}"] }
  - concept: remote-input
    call:
      - tornado.web.RequestHandler.{get_argument,get_arguments,get_query_argument,get_query_arguments}
      - tornado.web.RequestHandler.{get_body_argument,get_body_arguments,get_cookie}
  - concept: remote-input
    value:
      - tornado.web.RequestHandler.{path_args,path_kwargs,cookies}
      - tornado.httputil.HTTPServerRequest.{arguments,query_arguments,body_arguments,query,body,files,headers}
      - tornado.httputil.HTTPServerRequest.cookies
  - concept: remote-input
    parameter_of_method:
      - tornado.web.RequestHandler.{get,head,post,put,patch,delete,options,data_received}
      - tornado.websocket.WebSocketHandler.{open,on_message}
  - { concept: request.structured, value: [tornado.httputil.HTTPServerRequest.body] }
  - { concept: remote-input, value: ["tornado.httputil.HTTPServerRequest.{uri,path}"] }
  - { concept: request.path, value: ["tornado.httputil.HTTPServerRequest.{uri,path}"] }
  - { concept: remote-input, call: [tornado.httputil.HTTPServerRequest.full_url] }
  - { concept: request.path, call: [tornado.httputil.HTTPServerRequest.full_url] }
  - { concept: remote-input, value: ["tornado.httputil.HTTPServerRequest.{host,host_name}"] }
  - { concept: request.host, value: ["tornado.httputil.HTTPServerRequest.{host,host_name}"] }
  - { concept: html.if-text, call: ["tornado.web.RequestHandler.{write,finish}"], position: 0, keyword: chunk }
  - { concept: html.escaped, call: ["tornado.escape.{xhtml_escape,linkify}"] }
  - { concept: html.page, call: [tornado.web.RequestHandler.render] }
  - concept: template.name
    call: ["tornado.web.RequestHandler.{render,render_string}"]
    position: 0
    keyword: template_name
  - { concept: template.data, call: ["tornado.web.RequestHandler.{render,render_string}"] }
  - { concept: code.text, call: [tornado.template.Template], position: 0, keyword: template_string }
  - concept: response.header
    call: ["tornado.web.RequestHandler.{set_header,add_header}"]
    position: 1
    keyword: value
  - { concept: redirect.url, call: [tornado.web.RequestHandler.redirect], position: 0, keyword: url }
  - concept: url.escaped
    call:
      - tornado.escape.url_escape
      - tornado.web.RequestHandler.{reverse_url,static_url}
  - { concept: cookie.secure, call: [tornado.web.RequestHandler.set_secure_cookie], keyword: secure }
  - { concept: credential, call: [tornado.web.Application], keyword: cookie_secret }
  - concept: http.url
    call: &http-url
      - tornado.httpclient.AsyncHTTPClient.fetch
      - tornado.httpclient.HTTPClient.fetch
    position: 0
    keyword: request
  - { concept: http.url, call: [tornado.websocket.websocket_connect], position: 0, keyword: url }
  - concept: tls.verify
    call:
      - tornado.httpclient.HTTPRequest
      - tornado.httpclient.AsyncHTTPClient.fetch
      - tornado.httpclient.HTTPClient.fetch
    keyword: validate_cert
  - concept: network.call
    call: *http-url
  - { concept: blocking.call, call: [tornado.httpclient.HTTPClient.fetch] }
  - { concept: shell.command, call: [tornado.process.Subprocess], position: 0, keyword: args }
