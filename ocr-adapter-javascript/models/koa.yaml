language: javascript
package: [koa, "@koa/router", koa-router]
imports: [koa, "@koa/router", koa-router]
# Middleware adds these.
unchecked:
  - koa.Context.{params,session,render}
  - koa.Request.body
parameters:
  - callback_of:
      - koa.use
      - "@koa/router.{get,post,put,patch,delete,del,all,use}"
    types: [koa.Context]
  - { named: [ctx], types: [koa.Context] }
returns:
  koa.Context.request: koa.Request
  koa.Context.response: koa.Response
  "@koa/router.{get,post,put,patch,delete,del,all,use}": "@koa/router"
extends:
  koa.ParameterizedContext: koa.Context
  "@koa/router.RouterContext": koa.Context
  koa-router.RouterContext: koa.Context
  koa-router: "@koa/router"
  "@koa/router.Router": "@koa/router"
behaviours:
  exit: [koa.Context.throw]
  asserts: [koa.Context.assert]
concepts:
  - concept: remote-input
    value:
      - koa.Context.{query,querystring,params,headers,header,url,originalUrl,href,path,host,hostname}
      - koa.Request.{query,querystring,body,headers,header,url,originalUrl,href,path,host,hostname}
  - { concept: remote-input, call: [koa.Context.get, koa.Context.cookies.get, koa.Request.get] }
  - { concept: request.structured, value: [koa.Request.body] }
  - concept: request.path
    value:
      - koa.Context.{url,originalUrl,href,path}
      - koa.Request.{url,originalUrl,href,path}
  - concept: request.host
    value:
      - koa.Context.{host,hostname}
      - koa.Context.headers.host
      - koa.Request.{host,hostname}
  - { concept: request.referrer, value: [koa.Context.headers.referer, koa.Request.headers.referer] }
  - { concept: request.store, value: [koa.Context.state] }
  - { concept: request.store, parameter: [koa.Context] }
  - { concept: session.store, value: [koa.Context.session] }
  - { concept: response.body, field: [koa.Context.body, koa.Response.body] }
  - { concept: response.type, field: [koa.Context.type, koa.Response.type] }
  - { concept: response.header, call: [koa.Context.set, koa.Response.set], position: 1 }
  - { concept: redirect.url, call: [koa.Context.redirect, koa.Response.redirect], position: 0 }
  - { concept: template.name, call: [koa.Context.render], position: 0 }
  - { concept: template.data, call: [koa.Context.render], position: 1 }
  - { concept: cookie.secure, call: [koa.Context.cookies.set], option: secure }
  - { concept: route, call: ["@koa/router.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [koa] }
