language: go
package: [github.com/gofiber/fiber/v2, github.com/gofiber/fiber/v3]
imports: [github.com/gofiber/fiber]
returns:
  github.com/gofiber/fiber.New: github.com/gofiber/fiber.App
  github.com/gofiber/fiber.Router.Group: github.com/gofiber/fiber.Router
  github.com/gofiber/fiber.Ctx.{Status,Type}: github.com/gofiber/fiber.Ctx
  github.com/gofiber/fiber.Ctx.Bind: github.com/gofiber/fiber.Bind
  github.com/gofiber/fiber.Bind.{WithAutoHandling,WithoutAutoHandling}: github.com/gofiber/fiber.Bind
  github.com/gofiber/fiber.Ctx.Redirect: github.com/gofiber/fiber.Redirect
  github.com/gofiber/fiber.Redirect.{Status,With}: github.com/gofiber/fiber.Redirect
  github.com/gofiber/fiber.Ctx.RequestCtx: github.com/valyala/fasthttp.RequestCtx
  github.com/gofiber/fiber.Ctx.UserContext: context.Context
extends:
  github.com/gofiber/fiber.{App,Group}: github.com/gofiber/fiber.Router
  github.com/gofiber/fiber/v3/middleware/proxy: github.com/gofiber/fiber/v2/middleware/proxy
  github.com/gofiber/fiber/v3/middleware/cors: github.com/gofiber/fiber/v2/middleware/cors
behaviours:
  fill:
    - github.com/gofiber/fiber.Ctx.{BodyParser,QueryParser,ParamsParser,CookieParser,ReqHeaderParser}
    - github.com/gofiber/fiber.Bind.{All,Body,JSON,XML,Form,Query,URI,Header,Cookie}
concepts:
  - concept: remote-input
    call:
      - github.com/gofiber/fiber.Ctx.{Query,Queries,Params,AllParams,FormValue,FormFile,MultipartForm,Body,BodyRaw}
      - github.com/gofiber/fiber.Ctx.{Get,GetReqHeaders,Cookies,UserAgent,Referer,Path,OriginalURL,FullURL,BaseURL}
      - github.com/gofiber/fiber.Ctx.{Host,Hostname}
  - concept: remote-input
    call:
      - github.com/gofiber/fiber.Ctx.{BodyParser,QueryParser,ParamsParser,CookieParser,ReqHeaderParser}
      - github.com/gofiber/fiber.Bind.{All,Body,JSON,XML,Form,Query,URI,Header,Cookie}
    receiver: true
  - concept: request.structured
    call:
      - github.com/gofiber/fiber.Ctx.BodyParser
      - github.com/gofiber/fiber.Bind.{All,Body,JSON}
    receiver: true
  - { concept: request.structured, call: ["github.com/gofiber/fiber.Ctx.{Body,BodyRaw}"] }
  - { concept: request.path, call: ["github.com/gofiber/fiber.Ctx.{Path,OriginalURL,FullURL}"] }
  - { concept: request.host, call: ["github.com/gofiber/fiber.Ctx.{BaseURL,Host,Hostname}"] }
  - { concept: request.referrer, call: [github.com/gofiber/fiber.Ctx.Referer] }
  - { concept: request.handle, parameter: [github.com/gofiber/fiber.Ctx] }
  - { concept: request.store-put, call: [github.com/gofiber/fiber.Ctx.Locals], position: 0 }
  - { concept: request.store-get, call: [github.com/gofiber/fiber.Ctx.Locals], position: 0 }
  - { concept: file.name-only, value: ["*.Filename"] }
  - { concept: response.body, call: ["github.com/gofiber/fiber.Ctx.{Send,SendString,Write,WriteString}"], position: 0 }
  - { concept: response.body, call: [github.com/gofiber/fiber.Ctx.Writef], position: 0, onward: true }
  - { concept: response.header, call: ["github.com/gofiber/fiber.Ctx.{Set,Append}"], position: 1 }
  - { concept: response.type, call: [github.com/gofiber/fiber.Ctx.Type], position: 0 }
  - concept: redirect.url
    call:
      - github.com/gofiber/fiber.Ctx.{Redirect,Location}
      - github.com/gofiber/fiber.Redirect.To
    position: 0
  - { concept: file.path, call: ["github.com/gofiber/fiber.Ctx.{SendFile,Download}"], position: 0 }
  - { concept: file.path, call: [github.com/gofiber/fiber.Ctx.SaveFile], position: 1 }
  - { concept: http.url, call: [github.com/gofiber/fiber/v2/middleware/proxy.Forward], position: 0 }
  - concept: http.url
    call: ["github.com/gofiber/fiber/v2/middleware/proxy.{Do,DoRedirects,DoDeadline,DoTimeout}"]
    position: 1
  - { concept: template.name, call: [github.com/gofiber/fiber.Ctx.Render], position: 0 }
  - { concept: template.data, call: [github.com/gofiber/fiber.Ctx.Render], position: 1 }
  - { concept: html.page, call: [github.com/gofiber/fiber.Ctx.Render] }
  - { concept: cookie.secure, field: [github.com/gofiber/fiber.Cookie.Secure] }
  - { concept: route, call: ["github.com/gofiber/fiber.Router.{Get,Post,Put,Patch,Delete,All,Add}"] }
  - { concept: web.server, call: [github.com/gofiber/fiber.New] }
  - { concept: cors.origin-test, field: [github.com/gofiber/fiber/v2/middleware/cors.Config.AllowOriginsFunc] }
  - { concept: cors.credentials, field: [github.com/gofiber/fiber/v2/middleware/cors.Config.AllowCredentials] }
