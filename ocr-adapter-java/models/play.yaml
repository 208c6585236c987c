language: java
package:
  - org.playframework:play_3
  - org.playframework:play-java-forms_3
imports: [play]
returns:
  play.data.FormFactory.form: play.data.Form
extends:
  play.mvc.Http.Request: play.mvc.Http.RequestHeader
  play.mvc.Controller: play.mvc.Results
  play.data.DynamicForm: play.data.Form
concepts:
  - concept: remote-input
    call:
      - play.mvc.Http.RequestHeader.{queryString,getQueryString,header,headers}
      - play.mvc.Http.RequestHeader.{getHeaders,cookie,cookies,getCookie,path,uri,host}
      - play.mvc.Http.Request.body
      - play.data.Form.bindFromRequest
  - { concept: request.path, call: ["play.mvc.Http.RequestHeader.{path,uri}"] }
  - { concept: request.host, call: [play.mvc.Http.RequestHeader.host] }
  - { concept: response.body, call: ["play.mvc.Results.{ok,badRequest,notFound}"], position: 0 }
  - concept: redirect.url
    call: ["play.mvc.Results.{redirect,found,seeOther,movedPermanently,temporaryRedirect,permanentRedirect}"]
    position: 0
