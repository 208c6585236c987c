language: rust
package: axum
imports: [axum]
# Version 0.8 moved it to axum-extra.
unchecked: [axum.extract.Host]
extends:
  axum.http: http
  axum.extract.Request: http.Request
  axum.response.Response: http.Response
builders: [axum.Router]
concepts:
  - concept: remote-input
    parameter:
      - axum.{Json,Form}
      - axum.extract.{Query,Path,Json,Form,RawQuery,RawForm,RawPathParams,OriginalUri,Multipart,Host}
      - axum.extract.multipart.{Multipart,Field}
      - axum.extract.ws.WebSocket
      - axum.body.Bytes
      - axum.http.{HeaderMap,Uri}
      - axum.http.header.HeaderMap
  - { concept: request.structured, parameter: [axum.Json, axum.extract.Json] }
  - { concept: request.path, parameter: [axum.extract.OriginalUri, axum.http.Uri] }
  - { concept: request.host, parameter: [axum.extract.Host] }
  - { concept: html.content, call: [axum.response.Html], position: 0 }
  - { concept: html.page, call: [axum.response.Html] }
  - { concept: redirect.url, call: ["axum.response.Redirect.{to,temporary,permanent}"], position: 0 }
  - { concept: route, call: [axum.Router.route] }
  - { concept: web.server, call: [axum.serve] }
