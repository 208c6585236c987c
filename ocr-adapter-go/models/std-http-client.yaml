language: go
imports: [net/http]
returns:
  net/http.DefaultClient: net/http.Client
  net/http.{NewRequest,NewRequestWithContext}: net/http.Request
  net/http.Request.{WithContext,Clone}: net/http.Request
  net/http.Transport.Clone: net/http.Transport
  net/http.Transport.TLSClientConfig: crypto/tls.Config
concepts:
  - concept: http.request
    call:
      - net/http.{Get,Post,PostForm,Head}
      - net/http.Client.{Do,Get,Post,PostForm,Head}
  - concept: resource.open
    call:
      - net/http.{Get,Post,PostForm,Head}
      - net/http.Client.{Do,Get,Post,PostForm,Head}
  - concept: network.call
    call:
      - net/http.{Get,Post,PostForm,Head}
      - net/http.Client.{Do,Get,Post,PostForm,Head}
  - { concept: settings.carrier, call: [net/http.Client.Do], position: 0 }
  # A context's deadline is its caller's business, and a transport has timeouts of its own.
  - concept: http.timeout
    call:
      - net/http.NewRequestWithContext
      - net/http.Request.{WithContext,Clone}
    field: ["net/http.Client.{Timeout,Transport}"]
  - concept: http.default-timeout
    field: [net/http.DefaultClient, net/http.DefaultTransport, net/http.DefaultClient.Timeout]
  - { concept: connect.timeout, field: [net/http.Transport.TLSHandshakeTimeout] }
  - { concept: time.nanoseconds, field: [net/http.Transport.TLSHandshakeTimeout] }
  - { concept: credential, call: [net/http.Request.SetBasicAuth], position: 1 }
  - concept: http.url
    call:
      - net/http.{Get,Post,PostForm,Head}
      - net/http.Client.{Get,Post,PostForm,Head}
      - net/http/httputil.NewSingleHostReverseProxy
      - net/http/httputil.ProxyRequest.SetURL
    position: 0
  - { concept: http.url, call: [net/http.NewRequest], position: 1 }
  - { concept: http.url, call: [net/http.NewRequestWithContext], position: 2 }
