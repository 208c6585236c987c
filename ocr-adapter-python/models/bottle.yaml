language: python
package: bottle
imports: [bottle]
unchecked:
  # An upload stands for the map of uploads too, which has this method.
  - bottle.FileUpload.get
returns:
  bottle.request.files: bottle.FileUpload
  bottle.BaseRequest.files: bottle.FileUpload
  bottle.FileUpload.get: bottle.FileUpload
extends:
  bottle.request: bottle.BaseRequest
  bottle.BaseRequest: web.Request
  bottle.{response,HTTPResponse}: bottle.BaseResponse
behaviours:
  clean: ["bottle.{template,jinja2_template,static_file}"]
  exit: [bottle.abort]
concepts:
  - { concept: web.server, call: [bottle.Bottle] }
  - concept: route
    call: &route
      - bottle.{route,get,post,put,patch,delete}
      - bottle.Bottle.{route,get,post,put,patch,delete}
  - concept: remote-input
    parameter_of: *route
    placeholders: ["<{}>", "<{}:path>"]
  - concept: html.if-text
    result_of: *route
  - { concept: remote-input, value: ["bottle.BaseRequest.{forms,params}"] }
  - { concept: remote-input, call: ["bottle.BaseRequest.{get_header,get_cookie}"] }
  - { concept: html.if-text, call: [bottle.HTTPResponse], position: 0, keyword: body }
  - { concept: html.escaped, call: [bottle.html_escape] }
  - { concept: html.page, call: ["bottle.{template,jinja2_template}"] }
  - { concept: template.data, call: ["bottle.{template,jinja2_template}"] }
  # `template` takes a file's name or the template itself.
  - { concept: template.name, call: ["bottle.{template,jinja2_template}"], position: 0 }
  - { concept: code.text, call: ["bottle.{template,jinja2_template}"], position: 0 }
  - { concept: code.text, call: [bottle.SimpleTemplate], position: 0, keyword: source }
  - { concept: response.header, call: ["bottle.BaseResponse.{set_header,add_header}"], position: 1, keyword: value }
  - { concept: response.headers, value: [bottle.BaseResponse.headers] }
  - { concept: redirect.url, call: [bottle.redirect], position: 0, keyword: url }
  - { concept: file.path, call: [bottle.static_file], position: 1, keyword: root }
  - { concept: file.path, call: [bottle.FileUpload.save], position: 0, keyword: destination }
  # `raw_filename` is the name as it was sent.
  - { concept: file.name-only, value: [bottle.FileUpload.filename] }
