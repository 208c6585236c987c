language: go
returns:
  github.com/golang-jwt/jwt.{New,NewWithClaims}: github.com/golang-jwt/jwt.Token
  net/http.Request.URL: net/http.RequestURL
  net/http.ResponseWriter.Header: net/http.ResponseHeader
  net/url.{Parse,ParseRequestURI}: net/url.URL
  github.com/{gin-gonic/gin,labstack/echo}.Context.Request: net/http.Request
  github.com/gin-gonic/gin.Context.Writer: net/http.ResponseWriter
  github.com/labstack/echo.Context.Response: net/http.ResponseWriter
  beego.Controller.Ctx: beego.Context
  beego.Context.Input: beego.Input
  beego.Context.Output: beego.Output
  beego.Context.ResponseWriter: net/http.ResponseWriter
  beego.Context.Request: net/http.Request
extends:
  github.com/{astaxie/beego,beego/beego/v2/server/web}.Controller: beego.Controller
  github.com/{astaxie/beego,beego/beego/v2/server/web}/context.Context: beego.Context
concepts:
  - concept: credential
    call: [github.com/golang-jwt/jwt.Token.SignedString, github.com/gorilla/sessions.NewCookieStore]
    position: 0

  - concept: remote-input
    value:
      - net/http.Request.{Body,Header,Form,PostForm,MultipartForm}
      - net/http.RequestURL.{RawQuery,Path}
      - github.com/gin-gonic/gin.Context.Params
      - beego.Input.RequestBody
    call:
      - net/http.Request.{FormValue,PostFormValue,FormFile,PathValue,Cookie,Cookies,Referer,UserAgent,BasicAuth,MultipartReader}
      - net/http.RequestURL.Query
      - github.com/gin-gonic/gin.Context.{Query,DefaultQuery,GetQuery,QueryArray,GetQueryArray,QueryMap,GetQueryMap,Param,PostForm,DefaultPostForm,GetPostForm,PostFormArray,GetPostFormArray,PostFormMap,GetHeader,Cookie,FormFile,MultipartForm,GetRawData}
      - github.com/labstack/echo.Context.{QueryParam,QueryParams,QueryString,Param,ParamValues,FormValue,FormParams,FormFile,MultipartForm,Cookie,Cookies}
      - github.com/{go-chi/chi.URLParam,go-chi/chi.URLParamFromCtx,gorilla/mux.Vars}
      - beego.Controller.{GetString,GetStrings,Input,GetFile}
      - beego.Input.{Query,Param,Header,Cookie}
      - beego.Context.GetCookie
  - concept: remote-input
    call: ["github.com/gin-gonic/gin.Context.{Bind*,ShouldBind*}", github.com/labstack/echo.Context.Bind, beego.Controller.ParseForm]
    receiver: true
  - { concept: remote-input, call: ["github.com/go-chi/render.{Bind,Decode}"], position: 0 }
  - concept: request.handle
    parameter: [net/http.ResponseWriter, "github.com/{gin-gonic/gin,labstack/echo}.Context"]

  - { concept: response.body, call: ["net/http.ResponseWriter.{Write,WriteString}", beego.Context.WriteString, beego.Output.Body], position: 0 }
  - { concept: response.body, call: [github.com/gin-gonic/gin.Context.Data, github.com/labstack/echo.Context.Blob], position: 2 }
  - { concept: stream.text, call: ["fmt.{Fprint,Fprintf,Fprintln}", io.WriteString], position: 1, onward: true }
  - { concept: response.header, call: ["net/http.ResponseHeader.{Set,Add}", github.com/gin-gonic/gin.Context.Header], position: 1 }
  - { concept: html.content, call: ["html/template.{HTML,JS,HTMLAttr}"], position: 0 }
  - { concept: html.content, call: ["github.com/labstack/echo.Context.{HTML,HTMLBlob}"], position: 1 }
  - { concept: html.content, call: [github.com/go-chi/render.HTML], position: 2 }
  - concept: html.escaped
    call: [html.EscapeString, "{html,text}/template.{HTMLEscapeString,JSEscapeString}", "encoding/json.{Marshal,MarshalIndent}", "*.{Sanitize,SanitizeBytes}"]
  - { concept: redirect.url, call: [net/http.Redirect], position: 2 }
  - { concept: redirect.url, call: ["github.com/{gin-gonic/gin,labstack/echo}.Context.Redirect", beego.Context.Redirect], position: 1 }
  - { concept: redirect.url, call: [beego.Controller.Redirect], position: 0 }
  - { concept: file.path, call: [net/http.ServeFile], position: 2 }
  - { concept: file.path, call: ["github.com/{gin-gonic/gin,labstack/echo}.Context.{File,FileAttachment,Attachment,Inline}", beego.Output.Download], position: 0 }
  - { concept: file.path, call: [github.com/gin-gonic/gin.Context.SaveUploadedFile, beego.Controller.SaveToFile], position: 1 }
  # The library takes the folders off an upload's name.
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: cookie.secure, field: [net/http.Cookie.Secure] }
  - { concept: cookie.secure, call: [github.com/gin-gonic/gin.Context.SetCookie], position: 5 }

  - concept: route
    call:
      - "*.{GET,POST,PUT,PATCH,DELETE,HandleFunc}"
      - net/{http,http.ServeMux}.Handle
      - github.com/go-chi/chi.{Router,Mux}.{Get,Post,Put,Patch,Delete}
  - { concept: web.server, call: ["net/http.{ListenAndServe,ListenAndServeTLS}", "github.com/gin-gonic/gin.{New,Default}", github.com/labstack/echo.New] }
  - { concept: html.page, call: ["html/template.{New,ParseFiles,ParseGlob,ParseFS}", github.com/gin-gonic/gin.Context.HTML] }
  # With a plain `*`, these libraries send no origin that a browser takes with credentials.
  - { concept: cors.origin-test, field: ["github.com/{rs/cors.Options,go-chi/cors.Options,gin-contrib/cors.Config}.AllowOriginFunc"] }
  - { concept: cors.credentials, field: ["github.com/{rs/cors.Options,go-chi/cors.Options,gin-contrib/cors.Config}.AllowCredentials"] }
  - { concept: jwt.unverified, call: ["*.ParseUnverified"], value: ["github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.UnsafeAllowNoneSignatureType"] }
  - { concept: reply.error, call: ["net/http.{Error,NotFound}", "github.com/gin-gonic/gin.Context.{AbortWithError,AbortWithStatus,AbortWithStatusJSON}"] }
  - { concept: reply.status, call: [net/http.ResponseWriter.WriteHeader, "github.com/gin-gonic/gin.Context.{JSON,String}"], position: 0 }
