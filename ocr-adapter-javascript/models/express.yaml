language: javascript
package: express
imports: [express]
unchecked:
  # Middleware adds these.
  - express.Request.{session,log}
  # Inherited from Node's response.
  - express.Response.writeHead
parameters:
  - callback_of: ["express.Router.{get,post,put,patch,delete,head,options,all,use,param}"]
    types: [express.Request, express.Response]
  - { named: ["{err,error}", "{req,request}", "{res,response}"], types: [Error, express.Request, express.Response] }
  - { named: ["{req,request,_req,_}", "{res,response,resp}"], types: [express.Request, express.Response] }
  - { named: ["{req,request}", "{_res,_}"], types: [express.Request, express.Response] }
  - { named: ["{req,request}"], types: [web.Request] }
returns:
  express: express.Router
  express.Router: express.Router
  express.Router.{route,post,put,patch,delete,all,use}: express.Router
extends:
  express.{Express,Application,IRouter}: express.Router
  express.Request.log: pino.Logger
builders: [express.Response]
concepts:
  - concept: remote-input
    value: ["express.Request.{query,params,body,headers,cookies,url,originalUrl,path,hostname,host}"]
  - { concept: remote-input, call: ["express.Request.{get,header,param}"] }
  - { concept: request.structured, value: ["express.Request.{query,body}"] }
  - { concept: request.path, value: ["express.Request.{url,originalUrl,path}"] }
  - concept: request.host
    value:
      - express.Request.{hostname,host}
      - express.Request.headers.host
  - { concept: request.referrer, value: ["express.Request.headers.{referer,referrer}"] }
  - { concept: request.store, value: [express.Response.locals] }
  - { concept: request.store, parameter: [express.Request] }
  - { concept: session.store, value: [express.Request.session] }
  - { concept: html.if-text, call: [express.Response.send], position: 0 }
  - { concept: response.body, call: ["express.Response.{write,end}"], position: 0 }
  - { concept: response.type, call: ["express.Response.{type,contentType}"], position: 0 }
  - { concept: response.header, call: ["express.Response.{set,setHeader,header,append}"], position: 1 }
  - { concept: response.headers, call: ["express.Response.{set,header}"], position: 0 }
  - { concept: response.headers, call: [express.Response.writeHead], position: 1 }
  - { concept: redirect.url, call: ["express.Response.{redirect,location}"], position: 0 }
  - { concept: redirect.url, call: [express.Response.redirect], position: 1 }
  - { concept: file.path-unless-rooted, call: ["express.Response.{sendFile,download}"], position: 0 }
  - { concept: template.name, call: [express.Response.render], position: 0 }
  - { concept: template.data, call: [express.Response.render], position: 1 }
  - { concept: cookie.secure, call: [express.Response.cookie], option: secure }
  - { concept: reply.status, call: [express.Response.status], position: 0 }
  - { concept: reply.error, call: [express.Response.sendStatus] }
  - { concept: route, call: ["express.Router.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [express] }
  - { concept: html.page, call: [express.Response.render, express.static] }
