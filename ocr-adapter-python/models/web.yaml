language: python
# The frameworks' requests have few names in common, so an untyped one may be any of them.
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
returns:
  "{django.views.View,aiohttp.web.View}.request": web.Request
  web.Request.files: werkzeug.datastructures.FileStorage
  werkzeug.datastructures.FileStorage.get: werkzeug.datastructures.FileStorage
extends:
  "{flask.request,flask.Request,django.http.HttpRequest,rest_framework.request.Request,aiohttp.web.Request}": web.Request
  "{fastapi,fastapi.requests,starlette.requests}.Request": web.Request
  django.views.generic.base.{View,TemplateView,RedirectView}: django.views.View
  rest_framework.generics.{GenericAPIView,ListAPIView,CreateAPIView,RetrieveAPIView,UpdateAPIView,DestroyAPIView,ListCreateAPIView,RetrieveUpdateAPIView,RetrieveUpdateDestroyAPIView}: django.views.View
  django.views.generic.{View,TemplateView,ListView,DetailView,FormView,CreateView,UpdateView,DeleteView,RedirectView}: django.views.View
  rest_framework.{views.APIView,viewsets.ViewSet,viewsets.ModelViewSet,viewsets.ReadOnlyModelViewSet,viewsets.GenericViewSet}: django.views.View
  fastapi.APIRouter: fastapi.FastAPI
  flask.Blueprint: flask.Flask
behaviours:
  clean:
    - "{flask,django.shortcuts,django.template.loader}.{render,render_template,render_to_string}"
    # A stored record is not the key that found it.
    - django.shortcuts.{get_object_or_404,get_list_or_404}
concepts:
  - concept: credential
    call: ["{jwt,jose.jwt}.{encode,decode}"]
    position: 1
    keyword: key
  - concept: credential
    field: [flask.Flask.secret_key]

  - concept: remote-input
    value:
      - web.Request.{args,form,values,cookies,headers,json,data,files,query_string,view_args,GET,POST,COOKIES,FILES,body,query_params,path_params,query,match_info,rel_url.query}
      - "*.{GET,POST,COOKIES}"
    call: ["web.Request.{get_json,get_data,json,form,body,post,text}"]
    parameter: ["fastapi.{Query,Path,Body,Header,Cookie,Form,File,UploadFile}"]
    parameter_of: ["fastapi.FastAPI.{get,post,put,patch,delete,api_route}"]
  - concept: remote-input
    parameter_of: &routes ["*.route", "flask.Flask.{get,post,put,patch,delete}"]
    placeholders: ["<{}>", "<string:{}>", "<path:{}>"]

  - { concept: html.if-text, result_of: *routes }
  - { concept: html.if-text, call: ["flask.{make_response,Response}", django.http.HttpResponse], position: 0, keyword: content }
  - concept: html.content
    call: ["{markupsafe,flask}.Markup", "django.utils.{safestring,html}.mark_safe", "{fastapi,starlette}.responses.HTMLResponse"]
    position: 0
    keyword: content
  - { concept: response.body, result_of: ["fastapi.FastAPI.{get,post}"] }
  - { concept: response.body, call: [aiohttp.web.Response], keyword: text }
  - { concept: response.type, call: [flask.Response], keyword: mimetype }
  - { concept: response.type, call: [flask.Response, django.http.HttpResponse, aiohttp.web.Response], keyword: content_type }
  - { concept: response.type, field: ["*.{mimetype,content_type}"] }
  - concept: html.escaped
    call:
      - "{html,markupsafe,flask,xml.sax.saxutils}.escape"
      - django.utils.html.{escape,conditional_escape,format_html,format_html_join,escapejs}
      - "{markupsafe,flask}.Markup.{format,join,escape}"
      - "{bleach,nh3}.clean"
      - "{flask.make_response,flask.Response,flask.jsonify,django.http.JsonResponse,flask.redirect,flask.send_file,flask.send_from_directory}"
  - concept: redirect.url
    call:
      - "{flask,werkzeug.utils,django.shortcuts}.redirect"
      - django.http.{HttpResponseRedirect,HttpResponsePermanentRedirect}
      - "{fastapi,starlette}.responses.RedirectResponse"
    position: 0
    keyword: url
  - { concept: redirect.url, call: ["aiohttp.web.{HTTPFound,HTTPSeeOther,HTTPTemporaryRedirect}"], position: 0, keyword: location }
  - { concept: url.escaped, call: [flask.url_for, "django.urls.{reverse,reverse_lazy}"] }
  - { concept: url.check, call: ["django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}"] }
  - { concept: file.path, call: [flask.send_file, "{fastapi,starlette}.responses.FileResponse", aiohttp.web.FileResponse], position: 0 }
  - { concept: file.name-only, call: ["werkzeug.{utils,security}.{secure_filename,safe_join}", django.utils._os.safe_join, django.utils.text.get_valid_filename] }
  - { concept: file.path, call: [flask.send_from_directory], position: 0, keyword: directory }
  - { concept: file.path, call: ["{fastapi,starlette}.responses.FileResponse"], keyword: path }
  - { concept: file.path, call: [werkzeug.datastructures.FileStorage.save], position: 0, keyword: dst }
  - { concept: session.store, value: [flask.session, web.Request.session] }
  - { concept: cookie.secure, call: ["*.{set_cookie,set_signed_cookie}"], keyword: secure }

  - { concept: route, call: ["*.route", "{flask.Flask,fastapi.FastAPI}.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [flask.Flask, fastapi.FastAPI, "django.core.{wsgi.get_wsgi_application,asgi.get_asgi_application}"] }
  - { concept: html.page, call: [flask.render_template, django.shortcuts.render, "{fastapi,starlette}.templating.Jinja2Templates"] }
  - { concept: csp.policy, call: [flask_talisman.Talisman], keyword: content_security_policy }
  - { concept: cors.origin, call: &cors ["flask_cors.{CORS,cross_origin}"], keyword: origins }
  - { concept: cors.credentials, call: *cors, keyword: supports_credentials }
  - { concept: cors.open-by-default, call: *cors }
  - { concept: cors.origin, call: *cors, keyword: resources }
  - { concept: cors.origin, call: &middleware ["*.add_middleware"], keyword: allow_origins }
  - { concept: cors.origin, call: *middleware, keyword: allow_origin_regex }
  - { concept: cors.credentials, call: *middleware, keyword: allow_credentials }
  - { concept: jwt.verify, call: ["{jwt,jose.jwt}.decode"], keyword: options, option: verify_signature }
  - { concept: jwt.verify, call: [jwt.decode], keyword: verify }
  - { concept: jwt.algorithms, call: ["{jwt,jose.jwt}.decode"], keyword: algorithms }
