language: python
package: django
imports: [django]
unchecked:
  # An upload stands for the map of uploads too, which has these methods.
  - django.core.files.uploadedfile.UploadedFile.{get,getlist}
  # Removed in Django 4.0.
  - django.utils.http.is_safe_url
  - django.conf.urls.url
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
  - callback_of: ["django.urls.{path,re_path}"]
    types: [web.Request]
returns:
  django.views.View.request: web.Request
  django.core.files.uploadedfile.UploadedFile.{get,getlist}: django.core.files.uploadedfile.UploadedFile
  django.shortcuts.render: django.http.HttpResponse
  django.template.loader.{get_template,select_template}: django.template.Template
  django.utils.crypto.salted_hmac: hmac.HMAC
extends:
  django.http.{request,response}: django.http
  django.http.HttpRequest: web.Request
  django.core.handlers.wsgi.WSGIRequest: web.Request
  django.core.handlers.asgi.ASGIRequest: web.Request
  django.views.generic.{base,list,detail,edit}: django.views.generic
  django.views.generic.{View,TemplateView,RedirectView,ListView,DetailView,FormView,CreateView}: django.views.View
  django.views.generic.{UpdateView,DeleteView}: django.views.View
  django.contrib.auth.views.{LoginView,LogoutView,PasswordChangeView,PasswordResetView}: django.views.View
behaviours:
  # A stored record is not the key or the form that led to it, and signed data is not the sender's to choose.
  clean:
    - django.shortcuts.{render,get_object_or_404,get_list_or_404}
    - django.template.loader.render_to_string
    - django.template.Template.render
    - django.forms.ModelForm.save
    - django.core.signing.loads
    - django.utils.text.slugify
    - django.template.defaultfilters.slugify
    - django.utils.dateparse.{parse_date,parse_datetime}
    - "*.get_absolute_url"
concepts:
  - concept: access.guard
    call: [django.contrib.auth.decorators.user_passes_test]
  - { concept: access.guard, value: [django.contrib.auth.mixins.UserPassesTestMixin] }
  - concept: web.server
    call:
      - django.core.wsgi.get_wsgi_application
      - django.core.asgi.get_asgi_application
  - concept: route
    call:
      - django.urls.{path,re_path}
      - django.conf.urls.url
  # The converters `int`, `slug` and `uuid` leave nothing harmful, and nor does a group such as `\d+`.
  - concept: remote-input
    parameter_of_callback: [django.urls.path]
    placeholders: ["<{}>", "<str:{}>", "<path:{}>"]
  - concept: remote-input
    parameter_of_callback:
      - django.urls.re_path
      - django.conf.urls.url
    placeholders: ["(?P<{}>.", "(?P<{}>[^", "(?P<{}>\\S"]
  - { concept: remote-input, value: ["*.{GET,POST,COOKIES,FILES}"] }
  - { concept: request.store, parameter: [django.http.HttpRequest] }
  - concept: html.if-text
    call: &html-if-text
      - django.http.{HttpResponse,HttpResponseBadRequest,HttpResponseNotFound,HttpResponseForbidden}
      - django.http.HttpResponseServerError
    position: 0
    keyword: content
  - concept: html.content
    call:
      - django.utils.safestring.mark_safe
      - django.utils.html.mark_safe
    position: 0
    keyword: s
  - { concept: html.content, call: [django.utils.html.format_html], position: 0, keyword: format_string }
  - { concept: html.content, call: [django.utils.safestring.SafeString], position: 0 }
  - concept: html.escaped
    call:
      - django.utils.html.{escape,conditional_escape,format_html,format_html_join,escapejs,json_script}
      - django.http.JsonResponse
  - { concept: html.page, call: [django.shortcuts.render] }
  - { concept: template.name, call: [django.shortcuts.render], position: 1, keyword: template_name }
  - concept: template.name
    call: ["django.template.loader.{render_to_string,get_template}"]
    position: 0
    keyword: template_name
  - { concept: template.name, call: [django.template.response.TemplateResponse], position: 1, keyword: template }
  - concept: template.data
    call:
      - django.shortcuts.render
      - django.template.response.TemplateResponse
    position: 2
    keyword: context
  - { concept: template.data, call: [django.template.loader.render_to_string], position: 1, keyword: context }
  - { concept: template.data, call: [django.template.Template.render], position: 0, keyword: context }
  - { concept: code.text, call: [django.template.Template], position: 0, keyword: template_string }
  - { concept: code.text, call: [django.template.Engine.from_string], position: 0, keyword: template_code }
  - { concept: code.module, call: [django.utils.module_loading.import_string], position: 0, keyword: dotted_path }
  - concept: response.type
    call: *html-if-text
    position: 1
    keyword: content_type
  - { concept: response.headers, call: [django.http.HttpResponse], keyword: headers }
  - { concept: response.headers, value: [django.http.HttpResponse.headers] }
  # A response is also the map of its headers.
  - { concept: response.headers, call: [django.http.HttpResponse] }
  - { concept: redirect.url, call: [django.shortcuts.redirect], position: 0, keyword: to }
  - concept: redirect.url
    call: ["django.http.{HttpResponseRedirect,HttpResponsePermanentRedirect}"]
    position: 0
    keyword: redirect_to
  - concept: url.escaped
    call:
      - django.urls.{reverse,reverse_lazy}
      - django.utils.http.urlencode
  - { concept: url.check, call: ["django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}"] }
  # A storage keeps names inside its folder, so only the folder counts.
  - { concept: file.path, call: [django.core.files.storage.FileSystemStorage], position: 0, keyword: location }
  - { concept: file.path, call: [django.views.static.serve], position: 2, keyword: document_root }
  - concept: file.name-only
    call:
      - django.utils._os.safe_join
      - django.utils.text.get_valid_filename
  - { concept: file.name-only, value: [django.core.files.uploadedfile.UploadedFile.name] }
  - { concept: regex.pattern, call: [django.core.validators.RegexValidator], position: 0, keyword: regex }
  - concept: secret.digest
    call:
      - django.contrib.auth.hashers.make_password
      - django.core.signing.Signer.signature
  - concept: network.call
    call:
      - django.core.mail.{send_mail,send_mass_mail}
      - django.core.mail.EmailMessage.send
      - django.core.mail.EmailMultiAlternatives.send
  - { concept: db.read, call: [django.shortcuts.get_object_or_404] }
  - { concept: number.float, call: [django.forms.FloatField] }
  - { concept: db.query, call: ["django.shortcuts.{get_list_or_404,aget_object_or_404,aget_list_or_404}"] }
