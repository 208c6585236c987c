language: javascript
package: hono
imports: [hono]
parameters:
  - callback_of:
      - hono.Hono.{get,post,put,patch,delete,options,all,on,use}
      - hono/factory.createMiddleware
    types: [hono.Context]
returns:
  hono.Context.req: hono.HonoRequest
  hono.HonoRequest.raw: web.Request
builders: [hono.Hono]
concepts:
  - concept: remote-input
    call:
      - hono.HonoRequest.{query,queries,param,header,json,text,parseBody,formData,arrayBuffer,blob,valid}
      - hono/cookie.getCookie
  - { concept: remote-input, value: ["hono.HonoRequest.{url,path}"] }
  - { concept: request.path, value: ["hono.HonoRequest.{url,path}"] }
  - { concept: request.structured, call: [hono.HonoRequest.json] }
  - { concept: request.store-put, call: [hono.Context.set], position: 0 }
  - { concept: request.store-get, call: [hono.Context.get], position: 0 }
  - { concept: html.if-text, call: [hono.Context.html], position: 0 }
  - { concept: html.content, call: [hono/html.raw], position: 0 }
  - { concept: html.escaped, call: [hono/html.html] }
  - { concept: response.body, call: [hono.Context.body], position: 0 }
  - { concept: response.header, call: [hono.Context.header], position: 1 }
  - { concept: redirect.url, call: [hono.Context.redirect], position: 0 }
  - { concept: cookie.secure, call: [hono/cookie.setCookie], option: secure }
  - { concept: route, call: ["hono.Hono.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [hono.Hono] }
