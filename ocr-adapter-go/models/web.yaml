language: go
returns:
  github.com/golang-jwt/jwt.{New,NewWithClaims}: github.com/golang-jwt/jwt.Token
  net/http.Request.URL: net/http.RequestURL
  net/http.ResponseWriter.Header: net/http.ResponseHeader
  net/url.{Parse,ParseRequestURI}: net/url.URL
  github.com/{gin-gonic/gin,labstack/echo}.Context.Request: net/http.Request
  github.com/gin-gonic/gin.Context.Writer: net/http.ResponseWriter
  beego.Controller.Ctx: beego.Context
  beego.Context.Input: beego.Input
  beego.Context.Request: net/http.Request
extends:
  github.com/{astaxie/beego,beego/beego/v2/server/web}.Controller: beego.Controller
concepts:
  - concept: credential
    call: [github.com/golang-jwt/jwt.Token.SignedString, github.com/gorilla/sessions.NewCookieStore]
    position: 0

  - concept: remote-input
    value: ["net/http.Request.{Body,Header,Form,PostForm,MultipartForm}", "net/http.RequestURL.{RawQuery,Path}", beego.Input.RequestBody]
    call:
      - net/http.Request.{FormValue,PostFormValue,FormFile,PathValue,Cookie,Cookies,Referer,UserAgent}
      - net/http.RequestURL.Query
      - github.com/gin-gonic/gin.Context.{Query,DefaultQuery,GetQuery,QueryArray,QueryMap,Param,PostForm,DefaultPostForm,GetPostForm,PostFormArray,GetHeader,Cookie,FormFile,GetRawData}
      - github.com/labstack/echo.Context.{QueryParam,QueryParams,QueryString,Param,FormValue,FormParams,FormFile,Cookie}
      - github.com/{go-chi/chi.URLParam,gorilla/mux.Vars}
      - beego.Controller.{GetString,GetStrings,Input,GetFile}
      - beego.Input.{Query,Param,Header,Cookie}
  - concept: remote-input
    call: ["github.com/gin-gonic/gin.Context.{Bind*,ShouldBind*}", github.com/labstack/echo.Context.Bind, beego.Controller.ParseForm]
    receiver: true
  - concept: request.handle
    parameter: [net/http.ResponseWriter, "github.com/{gin-gonic/gin,labstack/echo}.Context"]

  - { concept: response.body, call: [net/http.ResponseWriter.Write, beego.Context.WriteString], position: 0 }
  - { concept: response.body, call: [github.com/gin-gonic/gin.Context.Data], position: 2 }
  - { concept: stream.text, call: ["fmt.{Fprint,Fprintf,Fprintln}", io.WriteString], position: 1, onward: true }
  - { concept: response.header, call: ["net/http.ResponseHeader.{Set,Add}", github.com/gin-gonic/gin.Context.Header], position: 1 }
  - { concept: html.content, call: ["html/template.{HTML,JS,HTMLAttr}"], position: 0 }
  - { concept: html.content, call: [github.com/labstack/echo.Context.HTML], position: 1 }
  - concept: html.escaped
    call: [html.EscapeString, "{html,text}/template.{HTMLEscapeString,JSEscapeString}", "encoding/json.{Marshal,MarshalIndent}", "*.{Sanitize,SanitizeBytes}"]
  - { concept: redirect.url, call: [net/http.Redirect], position: 2 }
  - { concept: redirect.url, call: ["github.com/{gin-gonic/gin,labstack/echo}.Context.Redirect"], position: 1 }
  - { concept: redirect.url, call: [beego.Controller.Redirect], position: 0 }
  - { concept: file.path, call: [net/http.ServeFile], position: 2 }
  - { concept: file.path, call: ["github.com/{gin-gonic/gin,labstack/echo}.Context.{File,FileAttachment,Attachment}"], position: 0 }
  - { concept: file.path, call: [github.com/gin-gonic/gin.Context.SaveUploadedFile], position: 1 }
  # The library takes the folders off an upload's name.
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: cookie.secure, field: [net/http.Cookie.Secure] }
  - { concept: cookie.secure, call: [github.com/gin-gonic/gin.Context.SetCookie], position: 5 }
