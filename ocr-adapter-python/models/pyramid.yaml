language: python
package: pyramid
imports: [pyramid]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
extends:
  pyramid.request.Request: webob.Request
  pyramid.response.Response: webob.Response
behaviours:
  clean:
    - pyramid.renderers.{render,render_to_response}
    - "*.{route_url,route_path,static_url,static_path}"
concepts:
  - { concept: web.server, call: [pyramid.config.Configurator] }
  - concept: route
    call:
      - pyramid.view.view_config
      - pyramid.config.Configurator.{add_route,add_view}
  - { concept: remote-input, value: ["*.{matchdict,json_body}"] }
  - { concept: html.if-text, call: [pyramid.response.Response], position: 0, keyword: body }
  - { concept: html.if-text, call: [pyramid.response.Response], keyword: text }
  - { concept: response.type, call: [pyramid.response.Response], keyword: content_type }
  - concept: template.name
    call: ["pyramid.renderers.{render,render_to_response}"]
    position: 0
    keyword: renderer_name
  - { concept: template.data, call: ["pyramid.renderers.{render,render_to_response}"], position: 1, keyword: value }
  - concept: redirect.url
    call:
      - pyramid.httpexceptions.{HTTPFound,HTTPSeeOther,HTTPMovedPermanently,HTTPTemporaryRedirect}
      - pyramid.httpexceptions.HTTPPermanentRedirect
    position: 0
    keyword: location
  - { concept: file.path, call: [pyramid.response.FileResponse], position: 0, keyword: path }
