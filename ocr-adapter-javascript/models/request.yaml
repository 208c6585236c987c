language: javascript
package: [request, request-promise, request-promise-native]
imports: [request, request-promise, request-promise-native]
extends:
  request-promise: request
  request-promise-native: request
concepts:
  - concept: http.url
    call:
      - request
      - request-promise
      - request-promise-native
      - request.{get,post,put,patch,del,delete,head}
    position: 0
  - concept: http.url
    call:
      - request
      - request-promise
      - request-promise-native
      - request.{get,post,put,patch,del,delete,head}
    position: 0
    option: url
  - concept: http.url
    call:
      - request
      - request-promise
      - request-promise-native
      - request.{get,post,put,patch,del,delete,head}
    position: 0
    option: uri
  - concept: tls.verify
    call:
      - request
      - request.{get,post,put,defaults}
    option: strictSSL
  - concept: tls.verify
    call:
      - request
      - request.{get,post,put,defaults}
    option: rejectUnauthorized
