language: java
package: org.asynchttpclient:async-http-client
imports: [org.asynchttpclient]
returns:
  org.asynchttpclient.Dsl.asyncHttpClient: org.asynchttpclient.AsyncHttpClient
concepts:
  - concept: http.url
    call:
      - org.asynchttpclient.AsyncHttpClient.{prepareGet,preparePost,preparePut,preparePatch,prepareDelete,prepareHead}
    position: 0
  - concept: tls.skip-verify
    call: ["*.{setUseInsecureTrustManager,setDisableHttpsEndpointIdentificationAlgorithm}"]
    position: 0
