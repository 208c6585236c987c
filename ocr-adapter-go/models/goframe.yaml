language: go
package: github.com/gogf/gf/v2
imports: [github.com/gogf/gf]
returns:
  github.com/gogf/gf/v2/net/ghttp.RequestFromCtx: github.com/gogf/gf/v2/net/ghttp.Request
  github.com/gogf/gf/v2/frame/g.RequestFromCtx: github.com/gogf/gf/v2/net/ghttp.Request
  github.com/gogf/gf/v2/net/ghttp.Request.Response: github.com/gogf/gf/v2/net/ghttp.Response
  github.com/gogf/gf/v2/net/ghttp.Request.Request: net/http.Request
  github.com/gogf/gf/v2/frame/g.DB: github.com/gogf/gf/v2/database/gdb.DB
  github.com/gogf/gf/v2/database/gdb.DB.Ctx: github.com/gogf/gf/v2/database/gdb.DB
  github.com/gogf/gf/v2/frame/g.Model: github.com/gogf/gf/v2/database/gdb.Model
  github.com/gogf/gf/v2/database/gdb.DB.{Model,Raw}: github.com/gogf/gf/v2/database/gdb.Model
  github.com/gogf/gf/v2/database/gdb.TX.{Model,Raw}: github.com/gogf/gf/v2/database/gdb.Model
extends:
  github.com/gogf/gf/v2/net/ghttp.Request: net/http.Request
builders: [github.com/gogf/gf/v2/database/gdb.Model]
behaviours:
  clean: ["*.{Int,Int64,Uint,Uint64,Float64,Bool}"]
  fill: ["github.com/gogf/gf/v2/net/ghttp.Request.{Parse,ParseQuery,ParseForm,GetStruct}"]
concepts:
  - concept: remote-input
    call:
      - github.com/gogf/gf/v2/net/ghttp.Request.{Get,GetQuery*,GetForm*,GetRequest*,GetRouter*,GetMap*}
      - github.com/gogf/gf/v2/net/ghttp.Request.{GetBody,GetBodyString,GetJson,GetHeader,GetUrl,GetHost,GetReferer}
  - concept: remote-input
    call: ["github.com/gogf/gf/v2/net/ghttp.Request.{Parse,ParseQuery,ParseForm,GetStruct}"]
    receiver: true
  - { concept: request.path, call: [github.com/gogf/gf/v2/net/ghttp.Request.GetUrl] }
  - { concept: request.host, call: [github.com/gogf/gf/v2/net/ghttp.Request.GetHost] }
  - { concept: request.referrer, call: [github.com/gogf/gf/v2/net/ghttp.Request.GetReferer] }
  - { concept: request.structured, call: ["github.com/gogf/gf/v2/net/ghttp.Request.{GetMap,GetRequestMap,GetJson}"] }
  - { concept: request.handle, parameter: [github.com/gogf/gf/v2/net/ghttp.Request] }
  - concept: response.body
    call: ["github.com/gogf/gf/v2/net/ghttp.Response.{Write,WriteExit,Writeln,Writef,WritefExit,Writefln}"]
    position: 0
    onward: true
  - { concept: redirect.url, call: [github.com/gogf/gf/v2/net/ghttp.Response.RedirectTo], position: 0 }
  - concept: file.path
    call:
      - github.com/gogf/gf/v2/net/ghttp.Response.{ServeFile,ServeFileDownload}
      - github.com/gogf/gf/v2/os/gfile.{Open,Create,GetContents,GetBytes,PutContents,PutBytes,Remove,Mkdir}
    position: 0
  - { concept: file.path, call: ["github.com/gogf/gf/v2/os/gfile.{Move,Rename}"], position: 0, onward: true }
  - { concept: code.text, call: [github.com/gogf/gf/v2/net/ghttp.Response.WriteTplContent], position: 0 }
  - { concept: template.name, call: [github.com/gogf/gf/v2/net/ghttp.Response.WriteTpl], position: 0 }
  - { concept: template.data, call: [github.com/gogf/gf/v2/net/ghttp.Response.WriteTpl], position: 1 }
  - { concept: shell.command, call: ["github.com/gogf/gf/v2/os/gproc.{ShellExec,ShellRun}"], position: 1 }
  - concept: sql.text
    call: ["github.com/gogf/gf/v2/database/gdb.DB.{Query,Exec,GetAll,GetOne,GetValue,GetArray,GetCount}"]
    position: 1
  - concept: sql.fragment
    call: [github.com/gogf/gf/v2/database/gdb.DB.Raw, github.com/gogf/gf/v2/database/gdb.Raw]
    position: 0
  - concept: sql.if-text
    call: ["github.com/gogf/gf/v2/database/gdb.Model.{Where,WhereOr,Having,Order,Group,Fields}"]
    position: 0
  - concept: route
    call:
      - github.com/gogf/gf/v2/net/ghttp.Server.BindHandler
      - "*.{GET,POST,PUT,PATCH,DELETE}"
  - concept: db.write
    call:
      - github.com/gogf/gf/v2/database/gdb.Model.{Insert,InsertAndGetId,InsertIgnore,Replace,Save,Update,Delete}
      - github.com/gogf/gf/v2/database/gdb.Model.{Increment,Decrement}
  - { concept: db.query, call: ["github.com/gogf/gf/v2/database/gdb.Model.{All,One,Scan,Value,Array,Count}"] }
