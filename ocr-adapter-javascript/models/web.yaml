language: javascript
parameters:
  - { callback_of: ["fastify.FastifyInstance.{get,post,put,patch,delete,all}"], types: [express.Request, fastify.FastifyReply] }
  - { named: ["{req,request,_req,_}", reply], types: [express.Request, fastify.FastifyReply] }
  - { named: ["{err,error}", "{req,request}", "{res,response}"], types: [Error, express.Request, express.Response] }
  - { named: ["{req,request}", "{res,response,resp,_res,_}"], types: [express.Request, express.Response] }
  - { named: ["{_req,_}", res], types: [express.Request, express.Response] }
  - { named: [req], types: [express.Request] }
  - { callback_of: ["express.Router.{get,post,put,patch,delete,all,use}"], types: [express.Request, express.Response] }
  - { callback_of: ["{koa,koa-router,@koa/router}.{get,post,put,patch,delete,all,use}"], types: [koa.Context] }
  - { callback_of: ["{http,https}.createServer"], types: [express.Request, express.Response] }
  - { named: [ctx, next], types: [koa.Context] }
returns:
  "{express,express.Router,express.Router.route}": express.Router
  "{fastify,fastify.fastify}": fastify.FastifyInstance
  koa.Context.request: koa.Context
builders: [express.Response, fastify.FastifyReply]
extends:
  "{fastify.FastifyRequest,next.NextApiRequest,http.IncomingMessage,next/server.NextRequest,Request}": express.Request
  "{express.Express,express.Application}": express.Router
  koa.ParameterizedContext: koa.Context
  "{koa-router,@koa/router}.RouterContext": koa.Context
  "{next.NextApiResponse,http.ServerResponse}": express.Response
concepts:
  - concept: credential
    call: ["jsonwebtoken.{sign,verify}", crypto.createHmac]
    position: 1
  - concept: credential
    call: [express-session, cookie-session]
    option: secret

  - concept: remote-input
    value: ["express.Request.{query,params,body,headers,cookies,url,originalUrl,nextUrl,nextUrl.searchParams}", "koa.Context.{query,params,headers,querystring,request.body,body}"]
    call: ["express.Request.{get,header,param,json,text,formData}", koa.Context.get]
    parameter: ["@nestjs/common.{Query,Param,Body,Headers}"]
  - concept: browser-input
    value: ["{,window.,document.}location.{hash,search,href}", "document.{URL,documentURI,referrer}"]
    call: ["{react-router-dom,react-router,next/navigation}.{useSearchParams,useParams}", "URLSearchParams.{get,getAll}"]

  - { concept: html.if-text, call: [express.Response.send], position: 0 }
  # Fastify sends a string as plain text unless it is given another type.
  - { concept: response.body, call: ["express.Response.{write,end}", fastify.FastifyReply.send], position: 0 }
  - { concept: response.body, field: [koa.Context.body] }
  - { concept: response.type, call: ["express.Response.{type,contentType}"], position: 0 }
  - { concept: response.header, call: ["express.Response.{set,setHeader,header}"], position: 1 }
  - { concept: html.content, field: ["*.{innerHTML,outerHTML,srcdoc}"] }
  - { concept: html.content, call: ["document.{write,writeln}", "*.{bypassSecurityTrustHtml,createContextualFragment,setHTMLUnsafe}"], position: 0 }
  - { concept: html.content, call: ["*.insertAdjacentHTML"], position: 1 }
  - concept: html.escaped
    call: ["{escape-html,sanitize-html,xss}", "{lodash,validator,he,html-escaper}.escape", he.encode, "{dompurify,isomorphic-dompurify,DOMPurify}.sanitize"]
  - { concept: redirect.url, call: ["{express.Response,fastify.FastifyReply,koa.Context,next/server.NextResponse,next/navigation}.redirect"], position: 0 }
  - { concept: redirect.url, call: ["{express.Response,fastify.FastifyReply}.redirect"], position: 1 }
  - { concept: file.path-unless-rooted, call: ["express.Response.{sendFile,download}"], position: 0 }
  - { concept: session.store, value: ["{express.Request,koa.Context}.session"] }
  - { concept: cookie.secure, call: ["{express.Response,fastify.FastifyReply}.{cookie,setCookie}", koa.Context.cookies.set], option: secure }
  - { concept: cookie.secure, call: [express-session], option: cookie.secure }

  - { concept: route, call: ["{express.Router,koa-router,@koa/router}.{get,post,put,patch,delete}", "@nestjs/common.{Get,Post,Put,Patch,Delete}"] }
  - { concept: web.server, call: [express, koa, fastify] }
  - { concept: html.page, call: [express.Response.render, express.static] }
  - { concept: csp.policy, call: [helmet], option: contentSecurityPolicy }
  - { concept: cors.mirror, call: &cors [cors, "*.enableCors"], option: origin }
  - { concept: cors.credentials, call: *cors, option: credentials }
  - { concept: jwt.algorithms, call: [jsonwebtoken.verify], option: algorithms }
  - { concept: reply.status, call: ["express.Response.status", "fastify.FastifyReply.{code,status}"], position: 0 }
  - { concept: reply.error, call: [express.Response.sendStatus] }
