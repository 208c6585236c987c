language: java
package:
  - org.springframework:spring-webflux
  - org.springframework.boot:spring-boot-starter-webflux
imports: [org.springframework.web.reactive]
returns:
  org.springframework.web.reactive.function.client.WebClient.create:
    org.springframework.web.reactive.function.client.WebClient
  org.springframework.web.reactive.function.client.WebClient.Builder.build:
    org.springframework.web.reactive.function.client.WebClient
  org.springframework.web.reactive.function.client.WebClient.builder:
    org.springframework.web.reactive.function.client.WebClient.Builder
  org.springframework.web.reactive.function.client.WebClient.mutate:
    org.springframework.web.reactive.function.client.WebClient.Builder
  org.springframework.web.reactive.function.client.WebClient.get:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.client.WebClient.post:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.client.WebClient.put:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.client.WebClient.patch:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.client.WebClient.delete:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.client.WebClient.head:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.client.WebClient.method:
    org.springframework.web.reactive.function.client.WebClient.UriSpec
  org.springframework.web.reactive.function.server.RouterFunctions.route:
    org.springframework.web.reactive.function.server.RouterFunctions.Builder
  org.springframework.web.reactive.function.server.ServerRequest.exchange:
    org.springframework.web.server.ServerWebExchange
  org.springframework.web.reactive.function.server.ServerResponse.ok:
    org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder
  org.springframework.web.reactive.function.server.ServerResponse.status:
    org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder
  org.springframework.web.reactive.function.server.ServerResponse.badRequest:
    org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder
builders:
  - org.springframework.web.reactive.function.client.WebClient.Builder
  - org.springframework.web.reactive.function.server.RouterFunctions.Builder
  - org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder
parameters:
  - callback_of:
      - org.springframework.web.reactive.function.server.RouterFunctions.route
      - org.springframework.web.reactive.function.server.RouterFunctions.Builder.{GET,POST,PUT,PATCH,DELETE}
    types: [org.springframework.web.reactive.function.server.ServerRequest]
concepts:
  - concept: remote-input
    call:
      - org.springframework.web.reactive.function.server.ServerRequest.{queryParam,queryParams,pathVariable}
      - org.springframework.web.reactive.function.server.ServerRequest.{pathVariables,headers,cookies,bodyToMono}
      - org.springframework.web.reactive.function.server.ServerRequest.{bodyToFlux,formData,multipartData,path,uri}
  - { concept: request.path, call: ["org.springframework.web.reactive.function.server.ServerRequest.{path,uri}"] }
  - concept: route
    call: ["org.springframework.web.reactive.function.server.RouterFunctions.Builder.{GET,POST,PUT,PATCH,DELETE}"]
  - concept: response.body
    call: [org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder.bodyValue]
    position: 0
  - concept: response.header
    call: [org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder.header]
    position: 1
  - concept: redirect.url
    call:
      - org.springframework.web.reactive.function.server.ServerResponse.{seeOther,temporaryRedirect,permanentRedirect}
    position: 0
  - concept: http.url
    call:
      - org.springframework.web.reactive.function.client.WebClient.create
      - org.springframework.web.reactive.function.client.WebClient.Builder.baseUrl
      - org.springframework.web.reactive.function.client.WebClient.UriSpec.uri
    position: 0
  # Code that calls a `WebClient` need not import Reactor.
  - { concept: blocking.call, call: ["*.{block,blockFirst,blockLast,blockOptional}"] }
