language: java
package:
  - org.apache.httpcomponents:httpclient
  - org.apache.httpcomponents:fluent-hc
imports: [org.apache.http]
returns:
  org.apache.http.impl.client.HttpClients.custom: org.apache.http.impl.client.HttpClientBuilder
  org.apache.http.impl.client.HttpClientBuilder.create: org.apache.http.impl.client.HttpClientBuilder
  org.apache.http.client.config.RequestConfig.custom: org.apache.http.client.config.RequestConfig.Builder
  org.apache.http.ssl.SSLContexts.custom: org.apache.http.ssl.SSLContextBuilder
  org.apache.http.ssl.SSLContextBuilder.create: org.apache.http.ssl.SSLContextBuilder
builders:
  - org.apache.http.impl.client.HttpClientBuilder
  - org.apache.http.client.config.RequestConfig.Builder
  - org.apache.http.ssl.SSLContextBuilder
behaviours:
  derive: [org.apache.http.client.utils.URIBuilder.setHost]
concepts:
  - { concept: http.url, call: [org.apache.http.HttpHost, org.apache.http.HttpHost.create], position: 0 }
  - { concept: http.url, call: ["org.apache.http.message.{BasicHttpRequest,BasicHttpEntityEnclosingRequest}"], position: 1 }
  - concept: http.url
    call:
      - org.apache.http.client.methods.{HttpGet,HttpPost,HttpPut,HttpDelete,HttpHead,HttpPatch,HttpOptions}
      - org.apache.http.client.methods.RequestBuilder.{get,post,put,delete,head,patch,setUri}
      - org.apache.http.client.fluent.Request.{Get,Post,Put,Delete,Head,Patch}
    position: 0
  - concept: network.call
    call:
      - org.apache.http.client.HttpClient.execute
      - org.apache.http.impl.client.CloseableHttpClient.execute
  - concept: tls.host-verifier
    call: [org.apache.http.impl.client.HttpClientBuilder.setSSLHostnameVerifier]
    position: 0
  - concept: tls.host-verifier
    call:
      - org.apache.http.ssl.SSLContextBuilder.loadTrustMaterial
      - org.apache.http.conn.ssl.SSLConnectionSocketFactory
    position: 0
    onward: true
  - concept: tls.unverified
    call:
      - org.apache.http.conn.ssl.{NoopHostnameVerifier,AllowAllHostnameVerifier}
      - org.apache.http.conn.ssl.{TrustAllStrategy,TrustSelfSignedStrategy}
  - concept: tls.unverified
    value:
      - org.apache.http.conn.ssl.NoopHostnameVerifier.INSTANCE
      - org.apache.http.conn.ssl.TrustAllStrategy.INSTANCE
      - org.apache.http.conn.ssl.TrustSelfSignedStrategy.INSTANCE
      - org.apache.http.conn.ssl.SSLSocketFactory.ALLOW_ALL_HOSTNAME_VERIFIER
      - org.apache.http.conn.ssl.SSLConnectionSocketFactory.ALLOW_ALL_HOSTNAME_VERIFIER
  - { concept: credential, call: [org.apache.http.auth.UsernamePasswordCredentials], position: 1 }
  - concept: time.milliseconds
    call: [org.apache.http.client.config.RequestConfig.Builder.setConnectTimeout]
    position: 0
