language: javascript
imports: [http, https, http2]
parameters:
  - callback_of:
      - http.createServer
      - http.Server
      - https.createServer
      - http2.{createServer,createSecureServer}
    types: [express.Request, express.Response]
extends:
  # Middleware adds Express's fields to Node's own objects.
  http.IncomingMessage: express.Request
  http2.Http2ServerRequest: express.Request
  http.ServerResponse: express.Response
  http2.Http2ServerResponse: express.Response
concepts:
  - concept: http.url
    call:
      - http.{get,request}
      - https.{get,request}
      - http2.connect
    position: 0
  - concept: http.url
    call:
      - http.{get,request}
      - https.{get,request}
    position: 0
    option: hostname
  - concept: http.url
    call:
      - http.{get,request}
      - https.{get,request}
    position: 0
    option: host
  - concept: tls.verify
    call:
      - https.{Agent,request,get}
      - http2.connect
    option: rejectUnauthorized
  - { concept: tls.version, call: ["https.{Agent,request,createServer}"], option: minVersion }
