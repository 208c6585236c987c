language: rust
package: http
imports: [http]
# A made-up type for the `Uri` of a request, since any other may come from the settings.
unchecked: [http.RequestUri, http.RequestUri.query, http.RequestUri.host, http.RequestUri.authority]
returns:
  http.Request.uri: http.RequestUri
  http.request.Parts.uri: http.RequestUri
  http.Request.builder: http.request.Builder
  http.Request.{get,post,put,patch,delete,head}: http.request.Builder
  http.Response.builder: http.response.Builder
  http.Response.headers_mut: http.HeaderMap
extends:
  http.request.Request: http.Request
  http.response.Response: http.Response
  http.header.HeaderMap: http.HeaderMap
builders: [http.request.Builder, http.response.Builder]
concepts:
  # A request's extensions are the server's own.
  - concept: remote-input
    call:
      - http.Request.{uri,headers,body,body_mut,into_body,into_parts}
      - http.RequestUri.query
    value: ["http.request.Parts.{uri,headers}"]
  - { concept: request.path, call: [http.Request.uri], value: [http.request.Parts.uri] }
  - { concept: request.host, call: ["http.RequestUri.{host,authority}"] }
  - { concept: response.body, call: [http.response.Builder.body, http.Response.new], position: 0 }
  - { concept: response.header, call: [http.response.Builder.header, "http.HeaderMap.{insert,append}"], position: 1 }
  - concept: http.url
    call: [http.request.Builder.uri, "http.Request.{get,post,put,patch,delete,head}"]
    position: 0
