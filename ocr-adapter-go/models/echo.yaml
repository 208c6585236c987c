language: go
package: [github.com/labstack/echo/v4, github.com/labstack/echo/v5]
imports: [github.com/labstack/echo]
returns:
  github.com/labstack/echo.Context.Request: net/http.Request
  github.com/labstack/echo.Context.Response: net/http.ResponseWriter
  github.com/labstack/echo.Response.Writer: net/http.ResponseWriter
  github.com/labstack/echo.New: github.com/labstack/echo.Echo
  github.com/labstack/echo.Echo.Group: github.com/labstack/echo.Group
  github.com/labstack/echo.Group.Group: github.com/labstack/echo.Group
behaviours:
  fill:
    - github.com/labstack/echo.Context.Bind
    - github.com/labstack/echo.{BindBody,BindQueryParams,BindPathValues,BindHeaders}
concepts:
  - concept: remote-input
    call:
      - github.com/labstack/echo.Context.{QueryParam,QueryParamOr,QueryParams,QueryString,Param,ParamOr,ParamValues}
      - github.com/labstack/echo.Context.PathValues
      - github.com/labstack/echo.Context.{FormValue,FormValueOr,FormValues,FormParams,FormFile,MultipartForm,Cookie}
      - github.com/labstack/echo.Context.Cookies
  - { concept: remote-input, call: [github.com/labstack/echo.Context.Bind], receiver: true }
  - { concept: request.structured, call: [github.com/labstack/echo.Context.Bind], receiver: true }
  - concept: remote-input
    call: ["github.com/labstack/echo.{BindBody,BindQueryParams,BindPathValues,BindHeaders}"]
    position: 0
  - { concept: request.handle, parameter: [github.com/labstack/echo.Context] }
  - { concept: request.store-put, call: [github.com/labstack/echo.Context.Set], position: 0 }
  - { concept: request.store-get, call: [github.com/labstack/echo.Context.Get], position: 0 }
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: html.content, call: ["github.com/labstack/echo.Context.{HTML,HTMLBlob}"], position: 1 }
  - { concept: response.body, call: [github.com/labstack/echo.Context.Blob], position: 2 }
  - { concept: redirect.url, call: [github.com/labstack/echo.Context.Redirect], position: 1 }
  - { concept: file.path, call: ["github.com/labstack/echo.Context.{File,Attachment,Inline}"], position: 0 }
  - { concept: template.name, call: [github.com/labstack/echo.Context.Render], position: 1 }
  - { concept: template.data, call: [github.com/labstack/echo.Context.Render], position: 2 }
  - concept: route
    call:
      - github.com/labstack/echo.Echo.{Any,Match,Add}
      - github.com/labstack/echo.Group.{Any,Match,Add}
      - "*.{GET,POST,PUT,PATCH,DELETE}"
  - { concept: web.server, call: [github.com/labstack/echo.New] }
  - { concept: cors.origin-test, field: [github.com/labstack/echo/v4/middleware.CORSConfig.AllowOriginFunc] }
  - concept: cors.mirror
    field: [github.com/labstack/echo/v4/middleware.CORSConfig.UnsafeWildcardOriginWithAllowCredentials]
  - { concept: cors.credentials, field: [github.com/labstack/echo/v4/middleware.CORSConfig.AllowCredentials] }
