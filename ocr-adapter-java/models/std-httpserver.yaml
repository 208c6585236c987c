language: java
imports: [com.sun.net.httpserver]
returns:
  com.sun.net.httpserver.HttpServer.create: com.sun.net.httpserver.HttpServer
  com.sun.net.httpserver.HttpExchange.getResponseHeaders: com.sun.net.httpserver.Headers
parameters:
  - callback_of: [com.sun.net.httpserver.HttpServer.createContext]
    types: [com.sun.net.httpserver.HttpExchange]
concepts:
  - concept: remote-input
    call: ["com.sun.net.httpserver.HttpExchange.{getRequestURI,getRequestHeaders,getRequestBody}"]
  - { concept: response.header, call: ["com.sun.net.httpserver.Headers.{set,add}"], position: 1 }
  - { concept: route, call: [com.sun.net.httpserver.HttpServer.createContext] }
