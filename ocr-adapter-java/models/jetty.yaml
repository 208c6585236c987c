language: java
package:
  - org.eclipse.jetty:jetty-server
  - org.eclipse.jetty:jetty-client
imports: [org.eclipse.jetty]
extends:
  # Until version 12.
  org.eclipse.jetty.server.Request: jakarta.servlet.http.HttpServletRequest
  org.eclipse.jetty.util.ssl.SslContextFactory.Client: org.eclipse.jetty.util.ssl.SslContextFactory
concepts:
  - { concept: http.url, call: ["org.eclipse.jetty.client.HttpClient.{GET,POST,newRequest}"], position: 0 }
  - concept: tls.skip-verify
    call:
      - org.eclipse.jetty.util.ssl.SslContextFactory.Client
      - org.eclipse.jetty.util.ssl.SslContextFactory.setTrustAll
    position: 0
