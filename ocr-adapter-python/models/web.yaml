# `web.Request` is made up. The frameworks' requests seldom use one name for two things, so an untyped one may be any.
language: python
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
  - { named: [scope, receive, send], types: [web.Scope] }
  - { named: [environ, start_response], types: [web.Scope] }
returns:
  web.Request.files: werkzeug.datastructures.FileStorage
  web.Request.FILES: django.core.files.uploadedfile.UploadedFile
items:
  web.Request.files: werkzeug.datastructures.FileStorage
  web.Request.FILES: django.core.files.uploadedfile.UploadedFile
concepts:
  # ASGI's and WSGI's request is a plain map.
  - { concept: remote-input, parameter: [web.Scope] }
  - { concept: request.path, parameter: [web.Scope] }
  - concept: remote-input
    value:
      - web.Request.{args,params,form,values,cookies,headers,json,data,files,query_string,view_args,GET,POST}
      - web.Request.{COOKIES,FILES,META,body,query_params,path_params,query,match_info,matchdict,json_body}
      - "*.{GET,POST,COOKIES}"
  - { concept: remote-input, call: ["web.Request.{get_json,get_data,json,form,body,post,text}"] }
  # A raw body counts, since code parses it before it looks inside.
  - { concept: request.structured, value: ["web.Request.{json,json_body,data,body}"] }
  - { concept: request.structured, call: ["web.Request.{get_json,get_data,json,body}"] }
  - { concept: remote-input, value: ["web.Request.{path,path_info,full_path,path_qs,url,base_url,rel_url}"] }
  - { concept: request.path, value: ["web.Request.{path,path_info,full_path,path_qs,url,base_url,rel_url}"] }
  - { concept: remote-input, call: ["web.Request.{get_full_path,get_full_path_info}"] }
  - { concept: request.path, call: ["web.Request.{get_full_path,get_full_path_info}"] }
  - { concept: remote-input, value: ["web.Request.{host,host_url,url_root}"] }
  - { concept: request.host, value: ["web.Request.{host,host_url,url_root}"] }
  - { concept: remote-input, value: ["web.Request.{referrer,referer}"] }
  - { concept: request.referrer, value: ["web.Request.{referrer,referer}"] }
  - { concept: remote-input, value: [web.Request.rel_url.query] }
  - { concept: request.store, value: ["web.Request.{state,ctx}"] }
  - { concept: session.store, value: [web.Request.session] }
  - { concept: route, call: ["*.route"] }
  - { concept: remote-input, parameter_of: ["*.route"], placeholders: ["<{}>", "<string:{}>", "<path:{}>"] }
  - { concept: html.if-text, result_of: ["*.route"] }
  - { concept: response.type, field: ["*.{mimetype,content_type}"] }
  - { concept: cookie.secure, call: ["*.{set_cookie,set_signed_cookie}"], keyword: secure }
  - { concept: url.escaped, call: ["*.urlencode"] }
  - { concept: cors.origin, call: ["*.add_middleware"], keyword: allow_origins }
  - { concept: cors.origin, call: ["*.add_middleware"], keyword: allow_origin_regex }
  - { concept: cors.credentials, call: ["*.add_middleware"], keyword: allow_credentials }
