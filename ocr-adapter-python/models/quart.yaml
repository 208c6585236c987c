language: python
package: quart
imports: [quart]
returns:
  quart.{make_response,jsonify,redirect}: quart.Response
extends:
  quart.{request,Request,websocket}: web.Request
  quart.Blueprint: quart.Quart
behaviours:
  clean: [quart.render_template]
  exit: [quart.abort]
concepts:
  - { concept: web.server, call: [quart.Quart] }
  - { concept: route, call: ["quart.Quart.{route,get,post,put,patch,delete,websocket,add_url_rule}"] }
  - concept: remote-input
    parameter_of: ["quart.Quart.{route,get,post,put,patch,delete,websocket}"]
    placeholders: ["<{}>", "<string:{}>", "<path:{}>"]
  - { concept: remote-input, call: ["quart.websocket.{receive,receive_json}"] }
  - { concept: request.store, value: [quart.g] }
  - { concept: session.store, value: [quart.session] }
  - { concept: html.if-text, result_of: ["quart.Quart.{route,get,post,put,patch,delete}"] }
  - { concept: html.if-text, call: [quart.make_response], position: 0 }
  - { concept: html.if-text, call: [quart.Response], position: 0, keyword: response }
  # A response is judged where it is made, and not again where it is returned.
  - { concept: html.escaped, call: ["quart.{make_response,Response,jsonify,redirect,send_file,send_from_directory}"] }
  - { concept: html.page, call: [quart.render_template] }
  - { concept: template.data, call: [quart.render_template] }
  - { concept: template.name, call: [quart.render_template], position: 0, keyword: template_name_or_list }
  - { concept: code.text, call: [quart.render_template_string], position: 0, keyword: source }
  - { concept: response.type, call: [quart.Response], keyword: mimetype }
  - { concept: response.type, call: [quart.Response], keyword: content_type }
  - { concept: response.headers, value: [quart.Response.headers] }
  - { concept: redirect.url, call: [quart.redirect], position: 0, keyword: location }
  - { concept: url.escaped, call: [quart.url_for] }
  - { concept: file.path, call: [quart.send_file], position: 0, keyword: filename_or_io }
  - { concept: file.path, call: [quart.send_from_directory], position: 0, keyword: directory }
