# OkHttp has timeouts by default, so no call is an `http.request`.
language: java
package: com.squareup.okhttp3:okhttp
imports: [okhttp3]
returns:
  okhttp3.HttpUrl.{get,parse}: okhttp3.HttpUrl
  okhttp3.HttpUrl.Builder.build: okhttp3.HttpUrl
  okhttp3.HttpUrl.newBuilder: okhttp3.HttpUrl.Builder
  okhttp3.OkHttpClient.newBuilder: okhttp3.OkHttpClient.Builder
  okhttp3.OkHttpClient.Builder.build: okhttp3.OkHttpClient
builders:
  - okhttp3.OkHttpClient.Builder
  - okhttp3.Request.Builder
  - okhttp3.HttpUrl.Builder
behaviours:
  # The other parts of a URL do not change where it leads.
  derive:
    - okhttp3.HttpUrl.Builder.host
    - okhttp3.HttpUrl.{get,parse}
  host: [okhttp3.HttpUrl.host]
concepts:
  - { concept: http.url, call: [okhttp3.Request.Builder.url], position: 0 }
  - { concept: network.call, call: [okhttp3.OkHttpClient.newCall] }
  - { concept: tls.host-verifier, call: [okhttp3.OkHttpClient.Builder.hostnameVerifier], position: 0 }
  - { concept: credential, call: [okhttp3.Credentials.basic], position: 1 }
  - { concept: costly.object, call: [okhttp3.OkHttpClient] }
