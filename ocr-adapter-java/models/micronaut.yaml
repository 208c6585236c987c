language: java
package:
  - io.micronaut:micronaut-http
  - io.micronaut:micronaut-http-client-core
imports: [io.micronaut.http]
returns:
  io.micronaut.http.HttpResponse.{ok,status,badRequest,created}: io.micronaut.http.MutableHttpResponse
builders:
  - io.micronaut.http.MutableHttpResponse
concepts:
  - concept: remote-input
    parameter: ["io.micronaut.http.annotation.{QueryValue,PathVariable,Header,CookieValue,Body,Part,RequestBean}"]
  - { concept: remote-input, parameter_of: ["io.micronaut.http.annotation.{Get,Post,Put,Patch,Delete}"] }
  - concept: remote-input
    call:
      - io.micronaut.http.HttpRequest.{getParameters,getHeaders,getCookies,getBody,getPath,getUri}
      - io.micronaut.http.multipart.CompletedFileUpload.{getFilename,getBytes,getInputStream}
      - io.micronaut.http.multipart.StreamingFileUpload.getFilename
  - { concept: request.path, call: ["io.micronaut.http.HttpRequest.{getPath,getUri}"] }
  - { concept: route, call: ["io.micronaut.http.annotation.{Get,Post,Put,Patch,Delete}"] }
  - { concept: response.body, result_of: ["io.micronaut.http.annotation.{Get,Post,Put,Patch,Delete}"] }
  - concept: response.body
    call:
      - io.micronaut.http.HttpResponse.ok
      - io.micronaut.http.MutableHttpResponse.body
    position: 0
  - { concept: response.header, call: [io.micronaut.http.MutableHttpResponse.header], position: 1 }
  - concept: redirect.url
    call: ["io.micronaut.http.HttpResponse.{redirect,seeOther,temporaryRedirect,permanentRedirect}"]
    position: 0
  - concept: file.path
    call:
      - io.micronaut.http.multipart.StreamingFileUpload.transferTo
      - io.micronaut.http.server.types.files.SystemFile
    position: 0
