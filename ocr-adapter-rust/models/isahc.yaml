language: rust
package: isahc
imports: [isahc]
returns:
  isahc.HttpClient.builder: isahc.HttpClientBuilder
  isahc.HttpClientBuilder.build: isahc.HttpClient
  isahc.tls.TlsConfig.builder: isahc.tls.TlsConfigBuilder
builders: [isahc.HttpClientBuilder, isahc.tls.TlsConfigBuilder]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [isahc.get, isahc.HttpClient.get]
concepts:
  - concept: http.url
    call:
      - isahc.{get,post,put,delete,head,get_async,post_async,put_async,delete_async,head_async}
      - isahc.HttpClient.{get,post,put,delete,head,get_async,post_async,put_async,delete_async,head_async}
    position: 0
  - concept: tls.unverified
    value: ["isahc.config.SslOption.{DANGER_ACCEPT_INVALID_CERTS,DANGER_ACCEPT_INVALID_HOSTS}"]
  - concept: tls.skip-verify
    call: ["isahc.tls.TlsConfigBuilder.{danger_accept_invalid_certs,danger_accept_invalid_hosts}"]
    position: 0
