language: java
returns:
  java.net.http.HttpClient.newHttpClient: java.net.http.HttpClient
  java.net.http.HttpClient.newBuilder: java.net.http.HttpClient.Builder
  java.net.http.HttpClient.Builder.build: java.net.http.HttpClient
  java.net.http.HttpRequest.newBuilder: java.net.http.HttpRequest.Builder
  java.net.http.HttpRequest.Builder.build: java.net.http.HttpRequest
  java.net.URI.toURL: java.net.URL
  java.net.URI.create: java.net.URI
  java.net.URL.openConnection: java.net.URLConnection
  org.apache.http.impl.client.{HttpClients.custom,HttpClientBuilder.create}: org.apache.http.impl.client.HttpClientBuilder
  io.netty.handler.ssl.SslContextBuilder.forClient: io.netty.handler.ssl.SslContextBuilder
  okhttp3.HttpUrl.{get,parse,Builder.build}: okhttp3.HttpUrl
  okhttp3.HttpUrl.newBuilder: okhttp3.HttpUrl.Builder
  org.springframework.web.util.UriComponentsBuilder.{build,buildAndExpand}: org.springframework.web.util.UriComponents
  org.springframework.web.util.UriComponentsBuilder.toUriString: java.lang.String
  org.springframework.web.reactive.function.client.WebClient.{create,Builder.build}: org.springframework.web.reactive.function.client.WebClient
  org.springframework.web.reactive.function.client.WebClient.builder: org.springframework.web.reactive.function.client.WebClient.Builder
  org.springframework.web.client.RestClient.{create,Builder.build}: org.springframework.web.client.RestClient
  org.springframework.web.client.RestClient.builder: org.springframework.web.client.RestClient.Builder
  # A made-up type for the interfaces that have `uri`.
  org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.{get,post,put,patch,delete,head,method}: org.springframework.web.UriSpec
extends:
  java.net.HttpURLConnection: java.net.URLConnection
  javax.net.ssl.HttpsURLConnection: java.net.HttpURLConnection
builders:
  - java.net.http.{HttpClient,HttpRequest}.Builder
  - okhttp3.{OkHttpClient,Request,HttpUrl}.Builder
  - org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.Builder
  - org.springframework.web.util.UriComponentsBuilder
  - org.apache.http.impl.client.HttpClientBuilder
concepts:
  # OkHttp has timeouts by default, so its calls are not listed.
  - concept: http.request
    call:
      - &send java.net.http.HttpClient.send
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,exchange}
  - concept: settings.carrier
    call: [*send]
    position: 0
  - concept: http.timeout
    call: [java.net.http.HttpRequest.Builder.timeout, org.springframework.web.client.RestTemplate.setRequestFactory]
  - concept: http.timeout
    call: [org.springframework.web.client.RestTemplate]
    position: 0

  - concept: tls.host-verifier
    call:
      - javax.net.ssl.HttpsURLConnection.{setHostnameVerifier,setDefaultHostnameVerifier}
      - okhttp3.OkHttpClient.Builder.hostnameVerifier
      - org.apache.http.impl.client.HttpClientBuilder.setSSLHostnameVerifier
    position: 0
  - concept: tls.unverified
    call: ["org.apache.{http.conn,hc.client5.http}.ssl.{NoopHostnameVerifier,AllowAllHostnameVerifier,TrustAllStrategy}"]
    value:
      - org.apache.{http.conn,hc.client5.http}.ssl.{NoopHostnameVerifier,TrustAllStrategy}.INSTANCE
      - org.apache.http.conn.ssl.{SSLSocketFactory,SSLConnectionSocketFactory}.ALLOW_ALL_HOSTNAME_VERIFIER
      - io.netty.handler.ssl.util.InsecureTrustManagerFactory.INSTANCE
  - concept: tls.version
    call: [javax.net.ssl.SSLContext.getInstance]
    position: 0
  - concept: credential
    call: [okhttp3.Credentials.basic, org.apache.http.auth.UsernamePasswordCredentials, "com.amazonaws.auth.BasicAWSCredentials"]
    position: 1

  - concept: http.url
    call:
      - java.net.http.HttpRequest.{newBuilder,Builder.uri}
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,exchange,put,delete,execute,patchForObject,postForLocation,headForHeaders}
      - okhttp3.Request.Builder.url
      - org.apache.{http.client.methods,hc.client5.http.classic.methods}.Http{Get,Post,Put,Delete,Head,Patch}
      - org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.{create,Builder.baseUrl}
      - org.springframework.web.UriSpec.uri
      - org.jsoup.Jsoup.connect
    position: 0
  - { concept: http.url, call: ["java.net.URL.{openConnection,openStream,getContent}"], receiver: true }
  - { concept: url.escaped, call: [java.net.URLEncoder.encode, "org.springframework.web.util.UriUtils.encode*", "*.encodeForURL"] }
  - concept: network.call
    call:
      - *send
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,postForLocation,patchForObject,exchange,put,delete}
      - org.springframework.web.client.RestClient.{get,post,put,patch,delete}
      - okhttp3.OkHttpClient.newCall
      - org.apache.http.{client.HttpClient,impl.client.CloseableHttpClient}.execute
      - java.net.URL.openStream
      - org.springframework.mail.{MailSender,javamail.JavaMailSender}.send
      - "{javax,jakarta}.mail.Transport.send"
