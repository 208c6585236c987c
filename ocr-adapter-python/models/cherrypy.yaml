language: python
package: cherrypy
imports: [cherrypy]
unchecked:
  # Proxies for the current thread's objects, and what tools add to them.
  - cherrypy.session
  - cherrypy.request.{params,headers,cookie,body,json,query_string,path_info,base}
  - cherrypy.response.headers
concepts:
  - { concept: web.server, call: [cherrypy.quickstart] }
  - { concept: route, call: [cherrypy.expose] }
  - { concept: remote-input, parameter_of: [cherrypy.expose] }
  - { concept: remote-input, value: ["cherrypy.request.{params,headers,cookie,body,json,query_string,path_info,base}"] }
  - { concept: request.structured, value: [cherrypy.request.json] }
  - { concept: request.path, value: [cherrypy.request.path_info] }
  - { concept: request.host, value: [cherrypy.request.base] }
  - { concept: session.store, value: [cherrypy.session] }
  - { concept: html.if-text, result_of: [cherrypy.expose] }
  - { concept: response.headers, value: [cherrypy.response.headers] }
  - { concept: redirect.url, call: [cherrypy.HTTPRedirect], position: 0, keyword: urls }
  - { concept: file.path, call: ["cherrypy.lib.static.{serve_file,serve_download}"], position: 0, keyword: path }
  # A file is judged by its path, and not again where it is returned.
  - { concept: html.escaped, call: ["cherrypy.lib.static.{serve_file,serve_download}"] }
