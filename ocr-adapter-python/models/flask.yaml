language: python
package: flask
imports: [flask]
unchecked:
  # Removed in Flask 2.3.
  - flask.{Markup,escape}
  - flask.Markup.{format,join,escape}
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
returns:
  flask.Flask.logger: logging.Logger
  flask.current_app.logger: logging.Logger
  flask.{make_response,jsonify,redirect}: flask.Response
  flask.Response.headers: werkzeug.datastructures.Headers
extends:
  flask.{request,Request}: web.Request
  flask.{Blueprint,current_app}: flask.Flask
  flask.{helpers,templating,globals,wrappers,blueprints,app}: flask
behaviours:
  clean: ["flask.{render_template,stream_template}"]
  exit: [flask.abort]
concepts:
  - { concept: web.server, call: [flask.Flask] }
  - { concept: route, call: ["flask.Flask.{route,get,post,put,patch,delete,add_url_rule}"] }
  - concept: remote-input
    parameter_of:
      - flask.Flask.{route,get,post,put,patch,delete}
      - "*.route"
    placeholders: ["<{}>", "<string:{}>", "<path:{}>"]
  - concept: remote-input
    parameter_of_callback: [flask.Flask.add_url_rule]
    placeholders: ["<{}>", "<string:{}>", "<path:{}>"]
  - { concept: remote-input, value: ["flask.request.{stream,authorization,user_agent,content_type,access_route}"] }
  - { concept: request.store, value: [flask.g] }
  - { concept: session.store, value: [flask.session] }
  - { concept: html.if-text, result_of: ["flask.Flask.{route,get,post,put,patch,delete}"] }
  - { concept: html.if-text, call: [flask.make_response], position: 0 }
  - { concept: html.if-text, call: [flask.Response], position: 0, keyword: response }
  - { concept: html.content, call: [flask.Markup], position: 0 }
  # A response is judged where it is made, and not again where it is returned.
  - { concept: html.escaped, call: ["flask.{make_response,Response,jsonify,redirect,send_file,send_from_directory}"] }
  - concept: html.escaped
    call:
      - flask.escape
      - flask.Markup.{format,join,escape}
  - { concept: html.page, call: [flask.render_template] }
  - concept: template.name
    call: ["flask.{render_template,stream_template}"]
    position: 0
    keyword: template_name_or_list
  - { concept: template.data, call: ["flask.{render_template,stream_template}"] }
  - concept: code.text
    call: ["flask.{render_template_string,stream_template_string}"]
    position: 0
    keyword: source
  - { concept: response.type, call: [flask.Response], keyword: mimetype }
  - { concept: response.type, call: [flask.Response], keyword: content_type }
  - { concept: response.headers, call: [flask.Response], position: 2, keyword: headers }
  - { concept: response.headers, value: [flask.Response.headers] }
  - { concept: redirect.url, call: [flask.redirect], position: 0, keyword: location }
  - { concept: redirect.url, field: [flask.Response.location] }
  - { concept: url.escaped, call: [flask.url_for] }
  - { concept: file.path, call: [flask.send_file], position: 0, keyword: path_or_file }
  - { concept: file.path, call: [flask.send_from_directory], position: 0, keyword: directory }
  - { concept: file.path, call: ["flask.Flask.{open_resource,open_instance_resource}"], position: 0, keyword: resource }
  - { concept: credential, field: [flask.Flask.secret_key] }
