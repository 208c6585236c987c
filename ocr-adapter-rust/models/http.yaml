language: rust
returns:
  reqwest.Client.builder: reqwest.ClientBuilder
  reqwest.ClientBuilder.build: reqwest.Client
  reqwest.Client.{get,post,put,patch,delete,head,request}: reqwest.RequestBuilder
  reqwest.RequestBuilder.send: reqwest.Response
  reqwest.blocking.Client.builder: reqwest.blocking.ClientBuilder
  reqwest.blocking.ClientBuilder.build: reqwest.blocking.Client
  native_tls.TlsConnector.builder: native_tls.TlsConnectorBuilder
  openssl.ssl.SslConnector.builder: openssl.ssl.SslConnectorBuilder
builders: ["reqwest.{ClientBuilder,RequestBuilder,blocking.ClientBuilder}", native_tls.TlsConnectorBuilder]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: ["reqwest.{Client,blocking.Client}.get"]
  derive: ["{url,reqwest}.Url.parse"]
concepts:
  # The blocking client has a timeout by default, so its calls are not listed.
  - concept: http.request
    call: [reqwest.get, reqwest.RequestBuilder.send]
  - concept: http.timeout
    call:
      - reqwest.ClientBuilder.{timeout,read_timeout}
      - reqwest.RequestBuilder.timeout
      - "{tokio.time,async_std.future}.{timeout,timeout_at}"

  - concept: tls.skip-verify
    call: ["{reqwest.ClientBuilder,reqwest.blocking.ClientBuilder,native_tls.TlsConnectorBuilder}.{danger_accept_invalid_certs,danger_accept_invalid_hostnames}"]
    position: 0
  - concept: tls.mode
    call: [openssl.ssl.SslConnectorBuilder.set_verify]
    position: 0
  - concept: tls.no-verification
    value: [openssl.ssl.SslVerifyMode.NONE]
  - concept: tls.version
    call: ["reqwest.{ClientBuilder,blocking.ClientBuilder}.min_tls_version"]
    position: 0
  - concept: tls.old-version
    value: ["reqwest.tls.Version.{TLS_1_0,TLS_1_1}"]
  - concept: credential
    call: [reqwest.RequestBuilder.bearer_auth]
    position: 0

  - { concept: http.url, call: ["reqwest.{get,blocking.get}", "reqwest.{Client,blocking.Client}.{get,post,put,patch,delete,head}", "ureq.{get,post}"], position: 0 }
  - { concept: http.url, call: ["reqwest.{Client,blocking.Client}.request"], position: 1 }
  - { concept: url.escaped, call: [urlencoding.encode, percent_encoding.utf8_percent_encode] }
  - { concept: network.call, call: ["reqwest.{get,blocking.get,RequestBuilder.send}", "reqwest.blocking.Client.{get,post,put,patch,delete}", "ureq.{get,post}"] }
