language: python
package: webob
imports: [webob]
extends:
  webob.{request,response}: webob
  webob.{Request,BaseRequest}: web.Request
concepts:
  - { concept: remote-input, value: ["webob.Request.{text,body_file}"] }
  - { concept: html.if-text, call: [webob.Response], position: 0, keyword: body }
  - { concept: response.type, call: [webob.Response], keyword: content_type }
  - { concept: response.headers, value: [webob.Response.headers] }
  - { concept: redirect.url, field: [webob.Response.location] }
  - concept: redirect.url
    call: ["webob.exc.{HTTPFound,HTTPSeeOther,HTTPMovedPermanently,HTTPTemporaryRedirect}"]
    position: 4
    keyword: location
