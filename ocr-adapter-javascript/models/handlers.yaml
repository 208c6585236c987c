# Handlers that are known only by their parameters' names. `web.Request` is Express's request or the Fetch API's.
language: javascript
parameters:
  - { named: ["{req,request,_req,_}", reply], types: [fastify.FastifyRequest, fastify.FastifyReply] }
  - { named: ["{err,error}", "{req,request}", "{res,response}"], types: [Error, express.Request, express.Response] }
  - { named: ["{req,request}", "{res,response,resp,_res,_}"], types: [express.Request, express.Response] }
  - { named: ["{_req,_}", res], types: [express.Request, express.Response] }
  - { named: [req], types: [web.Request] }
  - { named: [ctx, next], types: [koa.Context] }
extends:
  Request: web.Request
  web.Request: express.Request
concepts:
  - { concept: remote-input, call: ["web.Request.{json,text,formData,arrayBuffer,blob}"] }
  - { concept: request.structured, call: [web.Request.json] }
  - { concept: remote-input, value: [web.Request.nextUrl, web.Request.nextUrl.searchParams] }
  - { concept: request.path, value: [web.Request.nextUrl] }
