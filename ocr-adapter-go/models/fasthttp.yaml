language: go
package: github.com/valyala/fasthttp
imports: [github.com/valyala/fasthttp]
# Made up, to tell the request that is served from one that is sent.
unchecked: [github.com/valyala/fasthttp.ServedRequest]
returns:
  github.com/valyala/fasthttp.RequestCtx.Request: github.com/valyala/fasthttp.ServedRequest
  github.com/valyala/fasthttp.RequestCtx.Response: github.com/valyala/fasthttp.Response
  github.com/valyala/fasthttp.AcquireResponse: github.com/valyala/fasthttp.Response
  github.com/valyala/fasthttp.Response.Header: github.com/valyala/fasthttp.ResponseHeader
  github.com/valyala/fasthttp.AcquireRequest: github.com/valyala/fasthttp.Request
behaviours:
  clean: ["*.{GetUint,GetUintOrZero,GetUfloat,GetUfloatOrZero}"]
concepts:
  - concept: remote-input
    call:
      - github.com/valyala/fasthttp.RequestCtx.{QueryArgs,PostArgs,FormValue,FormFile,MultipartForm,PostBody}
      - github.com/valyala/fasthttp.RequestCtx.RequestBodyStream
      - github.com/valyala/fasthttp.RequestCtx.{URI,RequestURI,Path,Host,Referer,UserAgent}
      - github.com/valyala/fasthttp.ServedRequest.{Body,PostArgs,MultipartForm}
    value: [github.com/valyala/fasthttp.ServedRequest.Header]
  # Routers keep a path's parameters here.
  - { concept: remote-input, call: [github.com/valyala/fasthttp.RequestCtx.UserValue] }
  - { concept: request.path, call: ["github.com/valyala/fasthttp.RequestCtx.{RequestURI,Path}"] }
  - { concept: request.host, call: [github.com/valyala/fasthttp.RequestCtx.Host] }
  - { concept: request.referrer, call: [github.com/valyala/fasthttp.RequestCtx.Referer] }
  - { concept: request.structured, call: [github.com/valyala/fasthttp.RequestCtx.PostBody] }
  - { concept: request.handle, parameter: [github.com/valyala/fasthttp.RequestCtx] }
  - concept: response.body
    call: ["github.com/valyala/fasthttp.RequestCtx.{Write,WriteString,SetBody,SetBodyString}"]
    position: 0
  - { concept: response.body, call: ["github.com/valyala/fasthttp.RequestCtx.{Success,SuccessString}"], position: 1 }
  - { concept: response.type, call: [github.com/valyala/fasthttp.RequestCtx.SetContentType], position: 0 }
  - { concept: response.header, call: ["github.com/valyala/fasthttp.ResponseHeader.{Set,Add}"], position: 1 }
  - { concept: redirect.url, call: ["github.com/valyala/fasthttp.RequestCtx.{Redirect,RedirectBytes}"], position: 0 }
  - { concept: file.path, call: ["github.com/valyala/fasthttp.RequestCtx.{SendFile,SendFileBytes}"], position: 0 }
  - concept: file.path
    call: ["github.com/valyala/fasthttp.{ServeFile,ServeFileBytes,ServeFileUncompressed,SaveMultipartFile}"]
    position: 1
  - { concept: http.url, call: ["github.com/valyala/fasthttp.Request.{SetRequestURI,SetRequestURIBytes}"], position: 0 }
  - concept: http.url
    call:
      - github.com/valyala/fasthttp.{Get,GetTimeout,GetDeadline,Post}
      - github.com/valyala/fasthttp.Client.{Get,GetTimeout,GetDeadline,Post}
    position: 1
  - concept: network.call
    call:
      - github.com/valyala/fasthttp.{Get*,Post,Do*}
      - github.com/valyala/fasthttp.Client.{Get*,Post,Do*}
  - { concept: web.server, call: ["github.com/valyala/fasthttp.{ListenAndServe,ListenAndServeTLS}"] }
