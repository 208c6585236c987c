language: java
imports: [java.net, javax.net]
returns:
  java.net.http.HttpClient.newHttpClient: java.net.http.HttpClient
  java.net.http.HttpClient.Builder.build: java.net.http.HttpClient
  java.net.http.HttpClient.newBuilder: java.net.http.HttpClient.Builder
  java.net.http.HttpRequest.newBuilder: java.net.http.HttpRequest.Builder
  java.net.http.HttpRequest.Builder.build: java.net.http.HttpRequest
  java.net.URI.toURL: java.net.URL
  java.net.URI.{create,resolve,normalize}: java.net.URI
  java.net.URL.toURI: java.net.URI
  java.net.URL.openConnection: java.net.URLConnection
extends:
  java.net.HttpURLConnection: java.net.URLConnection
  javax.net.ssl.HttpsURLConnection: java.net.HttpURLConnection
  java.net.URLClassLoader: java.lang.ClassLoader
builders:
  - java.net.http.HttpClient.Builder
  - java.net.http.HttpRequest.Builder
behaviours:
  host:
    - java.net.URL.getHost
    - java.net.URI.getHost
concepts:
  - { concept: http.request, call: [java.net.http.HttpClient.send] }
  - { concept: blocking.call, call: [java.net.http.HttpClient.send] }
  - { concept: settings.carrier, call: [java.net.http.HttpClient.send], position: 0 }
  - { concept: http.timeout, call: [java.net.http.HttpRequest.Builder.timeout] }
  - concept: network.call
    call:
      - java.net.http.HttpClient.send
      - java.net.URL.openStream
  - concept: http.url
    call:
      - java.net.http.HttpRequest.newBuilder
      - java.net.http.HttpRequest.Builder.uri
    position: 0
  - { concept: http.url, call: ["java.net.URL.{openConnection,openStream,getContent}"], receiver: true }
  - { concept: url.escaped, call: [java.net.URLEncoder.encode] }
  - concept: code.module
    call:
      - java.net.URLClassLoader
      - java.net.URLClassLoader.newInstance
    position: 0
  - concept: tls.host-verifier
    call: ["javax.net.ssl.HttpsURLConnection.{setHostnameVerifier,setDefaultHostnameVerifier}"]
    position: 0
  - { concept: tls.version, call: [javax.net.ssl.SSLContext.getInstance], position: 0 }
  - { concept: credential, call: [java.net.PasswordAuthentication], position: 1 }
  - { concept: connect.timeout, call: [java.net.Socket.connect], position: 1 }
  - { concept: time.milliseconds, call: [java.net.Socket.connect], position: 1 }
  - { concept: time.milliseconds, call: [java.net.URLConnection.setConnectTimeout], position: 0 }
  - { concept: resource.open, call: [java.net.Socket] }
