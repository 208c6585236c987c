language: go
package: github.com/gin-gonic/gin
imports: [github.com/gin-gonic/gin]
returns:
  github.com/gin-gonic/gin.Context.Request: net/http.Request
  github.com/gin-gonic/gin.Context.Writer: github.com/gin-gonic/gin.ResponseWriter
  github.com/gin-gonic/gin.Context.Copy: github.com/gin-gonic/gin.Context
  github.com/gin-gonic/gin.{New,Default}: github.com/gin-gonic/gin.Engine
  github.com/gin-gonic/gin.RouterGroup.Group: github.com/gin-gonic/gin.RouterGroup
extends:
  github.com/gin-gonic/gin.ResponseWriter: net/http.ResponseWriter
  github.com/gin-gonic/gin.{Engine,IRouter,IRoutes}: github.com/gin-gonic/gin.RouterGroup
behaviours:
  fill:
    - github.com/gin-gonic/gin.Context.{Bind,BindJSON,BindXML,BindYAML,BindTOML,BindPlain,BindQuery,BindUri}
    - github.com/gin-gonic/gin.Context.{BindHeader,BindWith,MustBindWith}
    - github.com/gin-gonic/gin.Context.{ShouldBind,ShouldBindJSON,ShouldBindXML,ShouldBindYAML,ShouldBindTOML}
    - github.com/gin-gonic/gin.Context.{ShouldBindPlain,ShouldBindQuery,ShouldBindUri,ShouldBindHeader,ShouldBindWith}
    - github.com/gin-gonic/gin.Context.{ShouldBindBodyWith,ShouldBindBodyWithJSON,ShouldBindBodyWithXML}
    - github.com/gin-gonic/gin.Context.{ShouldBindBodyWithYAML,ShouldBindBodyWithTOML}
concepts:
  - concept: remote-input
    call:
      - github.com/gin-gonic/gin.Context.{Query,DefaultQuery,GetQuery,QueryArray,GetQueryArray,QueryMap,GetQueryMap}
      - github.com/gin-gonic/gin.Context.{PostForm,DefaultPostForm,GetPostForm,PostFormArray,GetPostFormArray}
      - github.com/gin-gonic/gin.Context.{PostFormMap,GetPostFormMap}
      - github.com/gin-gonic/gin.Context.{Param,GetHeader,Cookie,FormFile,MultipartForm,GetRawData}
    value: [github.com/gin-gonic/gin.Context.Params]
  - concept: remote-input
    call: ["github.com/gin-gonic/gin.Context.{Bind*,ShouldBind*,MustBindWith}"]
    receiver: true
  - concept: request.structured
    call: ["github.com/gin-gonic/gin.Context.{Bind,BindJSON,ShouldBind,ShouldBindJSON,ShouldBindBodyWith*}"]
    receiver: true
  - { concept: request.structured, call: [github.com/gin-gonic/gin.Context.GetRawData] }
  - { concept: request.handle, parameter: [github.com/gin-gonic/gin.Context] }
  - { concept: request.store-put, call: [github.com/gin-gonic/gin.Context.Set], position: 0 }
  - concept: request.store-get
    call: ["github.com/gin-gonic/gin.Context.{Get,MustGet,Value,GetString*}"]
    position: 0
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: response.body, call: [github.com/gin-gonic/gin.ResponseWriter.WriteString], position: 0 }
  - { concept: response.body, call: [github.com/gin-gonic/gin.Context.Data], position: 2 }
  - { concept: response.header, call: [github.com/gin-gonic/gin.Context.Header], position: 1 }
  - { concept: redirect.url, call: [github.com/gin-gonic/gin.Context.Redirect], position: 1 }
  - { concept: file.path, call: ["github.com/gin-gonic/gin.Context.{File,FileAttachment}"], position: 0 }
  - { concept: file.path, call: [github.com/gin-gonic/gin.Context.SaveUploadedFile], position: 1 }
  - { concept: template.name, call: [github.com/gin-gonic/gin.Context.HTML], position: 1 }
  - { concept: template.data, call: [github.com/gin-gonic/gin.Context.HTML], position: 2 }
  - { concept: html.page, call: [github.com/gin-gonic/gin.Context.HTML] }
  - { concept: cookie.secure, call: [github.com/gin-gonic/gin.Context.SetCookie], position: 5 }
  - concept: route
    call:
      - github.com/gin-gonic/gin.RouterGroup.{Handle,Any,Match}
      - "*.{GET,POST,PUT,PATCH,DELETE}"
  - { concept: web.server, call: ["github.com/gin-gonic/gin.{New,Default}"] }
  - concept: reply.error
    call: ["github.com/gin-gonic/gin.Context.{AbortWithError,AbortWithStatus,AbortWithStatusJSON}"]
  - { concept: reply.status, call: ["github.com/gin-gonic/gin.Context.{JSON,String}"], position: 0 }
