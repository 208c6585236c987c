language: python
package: litestar
imports: [litestar]
extends:
  litestar.{Request,WebSocket}: web.Request
  litestar.connection.Request: web.Request
behaviours:
  clean: [litestar.response.Template]
concepts:
  - { concept: web.server, call: [litestar.Litestar] }
  - { concept: route, call: ["litestar.{get,post,put,patch,delete,route}"] }
  # Any other parameter may be a dependency, which only its name gives away.
  - concept: remote-input
    parameter_of: ["litestar.{get,post,put,patch,delete,route}"]
    placeholders: ["{{}:str}", "{{}:path}"]
  - concept: remote-input
    parameter:
      - litestar.params.{Parameter,Body}
      - litestar.datastructures.UploadFile
  - concept: response.body
    call: &response-body
      - litestar.Response
      - litestar.response.Response
    position: 0
    keyword: content
  - concept: response.headers
    call: *response-body
    keyword: headers
  - { concept: redirect.url, call: [litestar.response.Redirect], position: 0, keyword: path }
  - { concept: file.path, call: [litestar.response.File], position: 0, keyword: path }
  - { concept: html.page, call: [litestar.response.Template] }
  - { concept: template.name, call: [litestar.response.Template], position: 0, keyword: template_name }
  - { concept: template.data, call: [litestar.response.Template], keyword: context }
  - { concept: code.text, call: [litestar.response.Template], keyword: template_str }
