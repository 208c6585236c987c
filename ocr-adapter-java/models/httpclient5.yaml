language: java
package:
  - org.apache.httpcomponents.client5:httpclient5
  - org.apache.httpcomponents.client5:httpclient5-fluent
imports: [org.apache.hc]
returns:
  org.apache.hc.core5.ssl.SSLContexts.custom: org.apache.hc.core5.ssl.SSLContextBuilder
  org.apache.hc.core5.ssl.SSLContextBuilder.create: org.apache.hc.core5.ssl.SSLContextBuilder
builders:
  - org.apache.hc.core5.ssl.SSLContextBuilder
behaviours:
  derive: [org.apache.hc.core5.net.URIBuilder.setHost]
concepts:
  - concept: http.url
    call:
      - org.apache.hc.client5.http.classic.methods.{HttpGet,HttpPost,HttpPut,HttpDelete,HttpHead,HttpPatch,HttpOptions}
      - org.apache.hc.core5.http.io.support.ClassicRequestBuilder.{get,post,put,delete,head,patch}
      - org.apache.hc.client5.http.fluent.Request.{get,post,put,delete,head,patch}
    position: 0
  - concept: network.call
    call:
      - org.apache.hc.client5.http.classic.HttpClient.execute
      - org.apache.hc.client5.http.impl.classic.CloseableHttpClient.execute
  - concept: tls.host-verifier
    call: [org.apache.hc.core5.ssl.SSLContextBuilder.loadTrustMaterial]
    position: 0
    onward: true
  - concept: tls.unverified
    call: ["org.apache.hc.client5.http.ssl.{NoopHostnameVerifier,TrustAllStrategy,TrustSelfSignedStrategy}"]
  - concept: tls.unverified
    value:
      - org.apache.hc.client5.http.ssl.NoopHostnameVerifier.INSTANCE
      - org.apache.hc.client5.http.ssl.TrustAllStrategy.INSTANCE
      - org.apache.hc.client5.http.ssl.TrustSelfSignedStrategy.INSTANCE
