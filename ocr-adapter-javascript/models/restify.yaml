language: javascript
package: restify
imports: [restify]
parameters:
  - callback_of: ["restify.Server.{get,post,put,patch,del,head,use,pre}"]
    types: [restify.Request, restify.Response]
returns:
  restify.createServer: restify.Server
extends:
  restify.Request: express.Request
concepts:
  # `send` formats its argument as JSON.
  - { concept: response.body, call: ["restify.Response.{sendRaw,write,end}"], position: 0 }
  - { concept: response.header, call: ["restify.Response.{header,set,setHeader}"], position: 1 }
  - { concept: redirect.url, call: [restify.Response.redirect], position: 0 }
  - { concept: route, call: ["restify.Server.{get,post,put,patch,del}"] }
  - { concept: web.server, call: [restify.createServer] }
