language: rust
package: salvo
imports: [salvo]
returns:
  salvo.Request.uri: http.RequestUri
  salvo.Request.{file,first_file}: salvo.http.form.FilePart
extends:
  salvo.prelude.Request: salvo.Request
  salvo.prelude.Response: salvo.Response
  salvo.prelude.Depot: salvo.Depot
  salvo.prelude.Router: salvo.Router
  salvo.prelude.Server: salvo.Server
  salvo.prelude.Text: salvo.writing.Text
  salvo.prelude.Redirect: salvo.writing.Redirect
  salvo.http.Request: salvo.Request
  salvo.http.Response: salvo.Response
builders: [salvo.Router]
concepts:
  - concept: remote-input
    parameter:
      - salvo.extract.{QueryParam,PathParam,HeaderParam,CookieParam,JsonBody,FormBody}
      - salvo.oapi.extract.{QueryParam,PathParam,HeaderParam,CookieParam,JsonBody,FormBody}
    call:
      - salvo.Request.{uri,header,headers,cookie,cookies,param,params,query,queries,form,payload,extract}
      - salvo.Request.{try_header,try_param,try_query,try_form,form_or_query,query_or_form,parse_*}
      - salvo.http.form.FilePart.name
  - { concept: request.path, call: [salvo.Request.uri] }
  - { concept: request.store-put, call: [salvo.Depot.insert], position: 0 }
  - { concept: request.store-get, call: ["salvo.Depot.{get,get_mut}"], position: 0 }
  - { concept: html.content, call: [salvo.writing.Text.Html], position: 0 }
  - { concept: html.page, call: [salvo.writing.Text.Html] }
  - { concept: response.header, call: [salvo.Response.add_header], position: 1 }
  - { concept: redirect.url, call: ["salvo.writing.Redirect.{other,temporary,permanent,found}"], position: 0 }
  - { concept: file.path, call: ["salvo.fs.NamedFile.{open,builder}", salvo.Response.send_file], position: 0 }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
  - { concept: cors.open, call: [salvo.cors.Cors.very_permissive] }
  - { concept: route, call: ["salvo.Router.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [salvo.Server.new] }
