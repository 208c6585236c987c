language: javascript
package: [fastify, "@fastify/multipart", "@fastify/view", "@fastify/cookie"]
imports: [fastify]
parameters:
  - callback_of: ["fastify.FastifyInstance.{get,post,put,patch,delete,head,options,all,addHook}"]
    types: [fastify.FastifyRequest, fastify.FastifyReply]
  - { named: ["{req,request,_req,_}", reply], types: [fastify.FastifyRequest, fastify.FastifyReply] }
  - { named: [fastify], types: [fastify.FastifyInstance] }
returns:
  fastify: fastify.FastifyInstance
  fastify.fastify: fastify.FastifyInstance
  fastify.FastifyInstance.withTypeProvider: fastify.FastifyInstance
  fastify.FastifyRequest.raw: http.IncomingMessage
  fastify.FastifyReply.raw: http.ServerResponse
extends:
  fastify.FastifyRequest: express.Request
  fastify.FastifyInstance.log: pino.Logger
builders: [fastify.FastifyReply]
concepts:
  - { concept: remote-input, call: ["fastify.FastifyRequest.{file,files,parts}"] }
  - { concept: request.store, parameter: [fastify.FastifyRequest] }
  # A string is sent as plain text unless it is given another type.
  - { concept: response.body, call: [fastify.FastifyReply.send], position: 0 }
  - { concept: response.type, call: [fastify.FastifyReply.type], position: 0 }
  - { concept: response.header, call: [fastify.FastifyReply.header], position: 1 }
  - { concept: response.headers, call: [fastify.FastifyReply.headers], position: 0 }
  # The status came first until version 5.
  - { concept: redirect.url, call: [fastify.FastifyReply.redirect], position: 0 }
  - { concept: redirect.url, call: [fastify.FastifyReply.redirect], position: 1 }
  - { concept: template.name, call: ["fastify.FastifyReply.{view,viewAsync}"], position: 0 }
  - { concept: template.data, call: ["fastify.FastifyReply.{view,viewAsync}"], position: 1 }
  - { concept: cookie.secure, call: ["fastify.FastifyReply.{cookie,setCookie}"], option: secure }
  - { concept: reply.status, call: ["fastify.FastifyReply.{code,status}"], position: 0 }
  - { concept: route, call: ["fastify.FastifyInstance.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [fastify] }
