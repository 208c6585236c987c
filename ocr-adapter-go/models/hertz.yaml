language: go
package: github.com/cloudwego/hertz
imports: [github.com/cloudwego/hertz]
behaviours:
  fill:
    - github.com/cloudwego/hertz/pkg/app.RequestContext.{Bind,BindAndValidate,BindJSON,BindForm,BindQuery,BindPath}
    - github.com/cloudwego/hertz/pkg/app.RequestContext.{BindHeader,BindByContentType}
concepts:
  - concept: remote-input
    call:
      - github.com/cloudwego/hertz/pkg/app.RequestContext.{Param,Query,DefaultQuery,GetQuery,QueryArgs,PostForm}
      - github.com/cloudwego/hertz/pkg/app.RequestContext.{DefaultPostForm,GetPostForm,PostFormArray,PostArgs}
      - github.com/cloudwego/hertz/pkg/app.RequestContext.{FormValue,FormFile,MultipartForm,Body,GetRawData,GetHeader}
      - github.com/cloudwego/hertz/pkg/app.RequestContext.{Cookie,UserAgent,Path,Host}
  - { concept: remote-input, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Bind*], receiver: true }
  - concept: request.structured
    call: ["github.com/cloudwego/hertz/pkg/app.RequestContext.{Bind,BindAndValidate,BindJSON}"]
    receiver: true
  - { concept: request.path, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Path] }
  - { concept: request.host, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Host] }
  - { concept: request.handle, parameter: [github.com/cloudwego/hertz/pkg/app.RequestContext] }
  - { concept: request.store-put, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Set], position: 0 }
  - concept: request.store-get
    call: ["github.com/cloudwego/hertz/pkg/app.RequestContext.{Get,MustGet,Value,GetString*}"]
    position: 0
  - { concept: file.name-only, value: ["*.Filename"] }
  - concept: response.body
    call: ["github.com/cloudwego/hertz/pkg/app.RequestContext.{Write,WriteString,SetBodyString}"]
    position: 0
  - { concept: response.body, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Data], position: 2 }
  - { concept: response.header, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Header], position: 1 }
  - { concept: redirect.url, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.Redirect], position: 1 }
  - concept: file.path
    call: ["github.com/cloudwego/hertz/pkg/app.RequestContext.{File,FileAttachment}"]
    position: 0
  - { concept: file.path, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.SaveUploadedFile], position: 1 }
  - { concept: template.name, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.HTML], position: 1 }
  - { concept: template.data, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.HTML], position: 2 }
  - { concept: cookie.secure, call: [github.com/cloudwego/hertz/pkg/app.RequestContext.SetCookie], position: 6 }
  - { concept: route, call: ["*.{GET,POST,PUT,PATCH,DELETE}"] }
  - { concept: web.server, call: ["github.com/cloudwego/hertz/pkg/app/server.{New,Default}"] }
  - concept: reply.error
    call:
      - github.com/cloudwego/hertz/pkg/app.RequestContext.{AbortWithError,AbortWithMsg,AbortWithStatus}
      - github.com/cloudwego/hertz/pkg/app.RequestContext.AbortWithStatusJSON
