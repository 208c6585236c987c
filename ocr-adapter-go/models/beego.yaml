language: go
package: [github.com/beego/beego/v2, github.com/astaxie/beego]
imports: [github.com/beego/beego, github.com/astaxie/beego]
returns:
  github.com/beego/beego/v2/server/web.Controller.Ctx: github.com/beego/beego/v2/server/web/context.Context
  github.com/beego/beego/v2/server/web/context.Context.Input: github.com/beego/beego/v2/server/web/context.BeegoInput
  github.com/beego/beego/v2/server/web/context.Context.Output: github.com/beego/beego/v2/server/web/context.BeegoOutput
  github.com/beego/beego/v2/server/web/context.Context.ResponseWriter: net/http.ResponseWriter
  github.com/beego/beego/v2/server/web/context.Context.Request: net/http.Request
extends:
  github.com/astaxie/beego: github.com/beego/beego/v2/server/web
  github.com/beego/beego: github.com/beego/beego/v2/server/web
  github.com/astaxie/beego/context: github.com/beego/beego/v2/server/web/context
  github.com/beego/beego/context: github.com/beego/beego/v2/server/web/context
  github.com/astaxie/beego/logs: github.com/beego/beego/v2/core/logs
  github.com/beego/beego/logs: github.com/beego/beego/v2/core/logs
  github.com/astaxie/beego/httplib: github.com/beego/beego/v2/client/httplib
  github.com/beego/beego/httplib: github.com/beego/beego/v2/client/httplib
behaviours:
  fill:
    - github.com/beego/beego/v2/server/web.Controller.{ParseForm,Bind,BindForm,BindJSON,BindXML,BindYAML}
    - github.com/beego/beego/v2/server/web/context.Context.{Bind,BindForm,BindJSON,BindXML,BindYAML}
    - github.com/beego/beego/v2/server/web/context.BeegoInput.Bind
concepts:
  - concept: remote-input
    call:
      - github.com/beego/beego/v2/server/web.Controller.{GetString,GetStrings,Input,GetFile,GetFiles}
      - github.com/beego/beego/v2/server/web/context.Context.GetCookie
      - github.com/beego/beego/v2/server/web/context.BeegoInput.{Query,Param,Params,Header,Cookie,CopyBody,UserAgent}
      - github.com/beego/beego/v2/server/web/context.BeegoInput.{URI,URL,Host,Domain,Site,Referer,Refer}
    value: [github.com/beego/beego/v2/server/web/context.BeegoInput.RequestBody]
  - concept: remote-input
    call:
      - github.com/beego/beego/v2/server/web.Controller.{ParseForm,Bind*}
      - github.com/beego/beego/v2/server/web/context.Context.Bind*
      - github.com/beego/beego/v2/server/web/context.BeegoInput.Bind
    receiver: true
  - { concept: request.path, call: ["github.com/beego/beego/v2/server/web/context.BeegoInput.{URI,URL}"] }
  - { concept: request.host, call: ["github.com/beego/beego/v2/server/web/context.BeegoInput.{Host,Domain,Site}"] }
  - { concept: request.referrer, call: ["github.com/beego/beego/v2/server/web/context.BeegoInput.{Referer,Refer}"] }
  - { concept: request.structured, value: [github.com/beego/beego/v2/server/web/context.BeegoInput.RequestBody] }
  - concept: request.structured
    call: ["github.com/beego/beego/v2/server/web.Controller.{Bind,BindJSON}"]
    receiver: true
  - { concept: request.store-put, call: [github.com/beego/beego/v2/server/web/context.BeegoInput.SetData], position: 0 }
  - { concept: request.store-get, call: [github.com/beego/beego/v2/server/web/context.BeegoInput.GetData], position: 0 }
  - { concept: file.name-only, value: ["*.Filename"] }
  - concept: response.body
    call:
      - github.com/beego/beego/v2/server/web/context.Context.WriteString
      - github.com/beego/beego/v2/server/web/context.BeegoOutput.Body
    position: 0
  - { concept: response.header, call: [github.com/beego/beego/v2/server/web/context.BeegoOutput.Header], position: 1 }
  - { concept: html.content, call: [github.com/beego/beego/v2/server/web.Str2html], position: 0 }
  - { concept: html.escaped, call: [github.com/beego/beego/v2/server/web.Htmlquote] }
  - { concept: redirect.url, call: [github.com/beego/beego/v2/server/web.Controller.Redirect], position: 0 }
  - { concept: redirect.url, call: [github.com/beego/beego/v2/server/web/context.Context.Redirect], position: 1 }
  - { concept: file.path, call: [github.com/beego/beego/v2/server/web/context.BeegoOutput.Download], position: 0 }
  - concept: file.path
    call: ["github.com/beego/beego/v2/server/web.Controller.{SaveToFile,SaveToFileWithBuffer}"]
    position: 1
  - { concept: template.name, field: [github.com/beego/beego/v2/server/web.Controller.TplName] }
  - concept: session.entry
    call: [github.com/beego/beego/v2/server/web.Controller.SetSession]
    position: 0
    onward: true
  - { concept: route, call: ["github.com/beego/beego/v2/server/web.{Router,Get,Post,Put,Patch,Delete,Any,NSRouter}"] }
  - concept: http.url
    call: ["github.com/beego/beego/v2/client/httplib.{Get,Post,Put,Delete,Head,NewBeegoRequest}"]
    position: 0
  - concept: log.message
    call: ["github.com/beego/beego/v2/core/logs.{Debug,Info,Warn,Warning,Error}"]
    position: 0
    onward: true
