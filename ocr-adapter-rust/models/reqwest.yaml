language: rust
package: reqwest
imports: [reqwest]
returns:
  reqwest.Client.builder: reqwest.ClientBuilder
  reqwest.ClientBuilder.build: reqwest.Client
  reqwest.Client.{get,post,put,patch,delete,head,request}: reqwest.RequestBuilder
  reqwest.RequestBuilder.send: reqwest.Response
  reqwest.blocking.Client.builder: reqwest.blocking.ClientBuilder
  reqwest.blocking.ClientBuilder.build: reqwest.blocking.Client
builders: [reqwest.ClientBuilder, reqwest.RequestBuilder, reqwest.blocking.ClientBuilder]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [reqwest.Client.get, reqwest.blocking.Client.get]
  derive: [reqwest.Url.parse]
concepts:
  # The blocking client has a timeout by default, so its calls are not listed.
  - { concept: http.request, call: [reqwest.get, reqwest.RequestBuilder.send] }
  - { concept: http.timeout, call: ["reqwest.ClientBuilder.{timeout,read_timeout}", reqwest.RequestBuilder.timeout] }
  - concept: connect.timeout
    call: [reqwest.ClientBuilder.connect_timeout, reqwest.blocking.ClientBuilder.connect_timeout]
    position: 0
  - concept: http.url
    call:
      - reqwest.get
      - reqwest.blocking.get
      - reqwest.Client.{get,post,put,patch,delete,head}
      - reqwest.blocking.Client.{get,post,put,patch,delete,head}
    position: 0
  - concept: http.url
    call: [reqwest.Client.request, reqwest.blocking.Client.request, reqwest.Request.new, reqwest.blocking.Request.new]
    position: 1
  - concept: network.call
    call:
      - reqwest.get
      - reqwest.RequestBuilder.send
      - reqwest.blocking.get
      - reqwest.blocking.Client.{get,post,put,patch,delete}
  - { concept: blocking.call, call: [reqwest.blocking.get, "reqwest.blocking.Client.{get,post,put,patch,delete}"] }
  - concept: tls.skip-verify
    call:
      - reqwest.ClientBuilder.{danger_accept_invalid_certs,danger_accept_invalid_hostnames}
      - reqwest.ClientBuilder.{tls_danger_accept_invalid_certs,tls_danger_accept_invalid_hostnames}
      - reqwest.blocking.ClientBuilder.{danger_accept_invalid_certs,danger_accept_invalid_hostnames}
      - reqwest.blocking.ClientBuilder.{tls_danger_accept_invalid_certs,tls_danger_accept_invalid_hostnames}
    position: 0
  - concept: tls.version
    call:
      - reqwest.ClientBuilder.{min_tls_version,tls_version_min}
      - reqwest.blocking.ClientBuilder.{min_tls_version,tls_version_min}
    position: 0
  - { concept: tls.old-version, value: ["reqwest.tls.Version.{TLS_1_0,TLS_1_1}"] }
  - { concept: credential, call: [reqwest.RequestBuilder.bearer_auth], position: 0 }
  - { concept: costly.object, call: [reqwest.Client.new, reqwest.blocking.Client.new] }
