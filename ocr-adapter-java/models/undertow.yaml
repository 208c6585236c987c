language: java
package: io.undertow:undertow-core
imports: [io.undertow]
concepts:
  - concept: remote-input
    call:
      - io.undertow.server.HttpServerExchange.{getQueryParameters,getPathParameters,getQueryString}
      - io.undertow.server.HttpServerExchange.{getRequestHeaders,getRequestCookie,getInputStream,getRequestPath}
      - io.undertow.server.HttpServerExchange.{getRelativePath,getRequestURI,getRequestURL,getHostName}
  - concept: request.path
    call: ["io.undertow.server.HttpServerExchange.{getRequestPath,getRelativePath,getRequestURI,getRequestURL}"]
  - { concept: request.host, call: [io.undertow.server.HttpServerExchange.getHostName] }
