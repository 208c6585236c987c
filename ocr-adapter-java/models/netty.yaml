language: java
package:
  - io.netty:netty-codec-http
  - io.netty:netty-handler
imports: [io.netty.handler]
returns:
  io.netty.handler.ssl.SslContextBuilder.forClient: io.netty.handler.ssl.SslContextBuilder
  io.netty.handler.codec.http.HttpResponse.headers: io.netty.handler.codec.http.HttpHeaders
extends:
  io.netty.handler.codec.http.FullHttpRequest: io.netty.handler.codec.http.HttpRequest
  io.netty.handler.codec.http.{FullHttpResponse,DefaultFullHttpResponse}: io.netty.handler.codec.http.HttpResponse
  io.netty.handler.codec.http.DefaultHttpResponse: io.netty.handler.codec.http.HttpResponse
concepts:
  - concept: remote-input
    call:
      - io.netty.handler.codec.http.HttpRequest.{uri,getUri,headers}
      - io.netty.handler.codec.http.FullHttpRequest.content
      - io.netty.handler.codec.http.multipart.FileUpload.getFilename
  - { concept: response.header, call: ["io.netty.handler.codec.http.HttpHeaders.{set,add}"], position: 1 }
  - { concept: tls.unverified, value: [io.netty.handler.ssl.util.InsecureTrustManagerFactory.INSTANCE] }
