language: rust
package: warp
imports: [warp]
returns:
  warp.{any,get,post,put,patch,delete,path,query,header,cookie}: warp.Filter
  warp.path.{path,param,tail,full,end}: warp.Filter
  warp.body.{json,form,bytes,content_length_limit}: warp.Filter
extends:
  warp.http: http
  warp.hyper: hyper
builders: [warp.Filter]
behaviours:
  derive: [warp.Filter.and]
concepts:
  # A filter stands for what it extracts, which `map` and `and_then` hand on.
  - concept: remote-input
    call:
      - warp.{query,header,cookie}
      - warp.path.{param,tail,peek,full}
      - warp.query.{query,raw}
      - warp.header.{header,optional,value,headers_cloned}
      - warp.cookie.{cookie,optional}
      - warp.body.{json,form,bytes}
      - warp.multipart.form
    parameter: ["warp.path.{Tail,Peek,FullPath}", "warp.multipart.{FormData,Part}", warp.ws.WebSocket]
  - { concept: request.path, call: [warp.path.full], parameter: [warp.path.FullPath] }
  - { concept: html.content, call: [warp.reply.html], position: 0 }
  - { concept: html.page, call: [warp.reply.html] }
  - { concept: response.header, call: [warp.reply.with_header], position: 2 }
  - concept: redirect.url
    call: [warp.redirect, "warp.redirect.{redirect,found,see_other,temporary,permanent}"]
    position: 0
  - { concept: route, call: [warp.path] }
  - { concept: web.server, call: [warp.serve] }
