language: go
package: github.com/kataras/iris/v12
imports: [github.com/kataras/iris]
returns:
  github.com/kataras/iris.{New,Default}: github.com/kataras/iris.Application
  github.com/kataras/iris/v12/core/router.Party.Party: github.com/kataras/iris.Party
  github.com/kataras/iris/v12/context.Context.Request: net/http.Request
  github.com/kataras/iris/v12/context.Context.ResponseWriter: net/http.ResponseWriter
  github.com/kataras/iris/v12/context.Context.Params: github.com/kataras/iris/v12/context.RequestParams
extends:
  github.com/kataras/iris.Context: github.com/kataras/iris/v12/context.Context
  github.com/kataras/iris.{Application,Party}: github.com/kataras/iris/v12/core/router.Party
behaviours:
  fill:
    - github.com/kataras/iris/v12/context.Context.{ReadJSON,ReadXML,ReadYAML,ReadForm,ReadQuery,ReadHeaders}
    - github.com/kataras/iris/v12/context.Context.{ReadParams,ReadURL,ReadBody}
concepts:
  - concept: remote-input
    call:
      - github.com/kataras/iris/v12/context.Context.{URLParam,URLParamDefault,URLParamTrim,URLParamEscape}
      - github.com/kataras/iris/v12/context.Context.{URLParamSlice,URLParams}
      - github.com/kataras/iris/v12/context.Context.{FormValue,FormValueDefault,FormValues,FormFile,FormFiles}
      - github.com/kataras/iris/v12/context.Context.{PostValue,PostValueDefault,PostValueTrim,PostValues,PostValueMany}
      - github.com/kataras/iris/v12/context.Context.{GetBody,GetHeader,GetCookie,Path,RequestPath,FullRequestURI,Host}
      - github.com/kataras/iris/v12/context.RequestParams.{Get,GetTrim,GetEscape,GetDecoded}
  - { concept: remote-input, call: [github.com/kataras/iris/v12/context.Context.Read*], receiver: true }
  - concept: request.structured
    call: ["github.com/kataras/iris/v12/context.Context.{ReadJSON,ReadBody}"]
    receiver: true
  - { concept: request.path, call: ["github.com/kataras/iris/v12/context.Context.{Path,RequestPath,FullRequestURI}"] }
  - { concept: request.host, call: [github.com/kataras/iris/v12/context.Context.Host] }
  - { concept: request.handle, parameter: [github.com/kataras/iris.Context] }
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: html.content, call: [github.com/kataras/iris/v12/context.Context.HTML], position: 0, onward: true }
  - concept: response.body
    call: ["github.com/kataras/iris/v12/context.Context.{Write,WriteString,Writef}"]
    position: 0
    onward: true
  - { concept: response.header, call: [github.com/kataras/iris/v12/context.Context.Header], position: 1 }
  - { concept: response.type, call: [github.com/kataras/iris/v12/context.Context.ContentType], position: 0 }
  - { concept: redirect.url, call: [github.com/kataras/iris/v12/context.Context.Redirect], position: 0 }
  - concept: file.path
    call:
      - github.com/kataras/iris/v12/context.Context.{ServeFile,ServeFileWithRate,SendFile,SendFileWithRate}
      - github.com/kataras/iris/v12/context.Context.UploadFormFiles
    position: 0
  - { concept: file.path, call: [github.com/kataras/iris/v12/context.Context.SaveFormFile], position: 1 }
  - { concept: template.name, call: [github.com/kataras/iris/v12/context.Context.View], position: 0 }
  - { concept: template.data, call: ["github.com/kataras/iris/v12/context.Context.{View,ViewData}"], position: 1 }
  - { concept: route, call: ["github.com/kataras/iris/v12/core/router.Party.{Get,Post,Put,Patch,Delete,Any,Handle}"] }
  - { concept: web.server, call: ["github.com/kataras/iris.{New,Default}"] }
