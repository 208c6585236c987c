language: go
returns:
  net/http.DefaultClient: net/http.Client
  net/http.{NewRequest,NewRequestWithContext}: net/http.Request
  net/http.Request.{WithContext,Clone}: net/http.Request
  net/http.Transport.TLSClientConfig: crypto/tls.Config
  crypto/tls.Config.Clone: crypto/tls.Config
concepts:
  - concept: http.request
    call: ["net/http.{Get,Post,PostForm,Head}", "net/http.Client.{Do,Get,Post,PostForm,Head}"]
  - concept: settings.carrier
    call: [net/http.Client.Do]
    position: 0
  # A context's deadline is its caller's business, and a transport has timeouts of its own.
  - concept: http.timeout
    call: [net/http.NewRequestWithContext, "net/http.Request.{WithContext,Clone}"]
    field: ["net/http.Client.{Timeout,Transport}"]
  - concept: http.default-timeout
    field: [net/http.DefaultClient, net/http.DefaultTransport, net/http.DefaultClient.Timeout]

  - concept: tls.skip-verify
    field: [crypto/tls.Config.InsecureSkipVerify]
  - concept: tls.own-verification
    field: ["crypto/tls.Config.{VerifyPeerCertificate,VerifyConnection}"]
  - concept: tls.version
    field: [crypto/tls.Config.MinVersion]
  - concept: tls.old-version
    value: ["crypto/tls.Version{SSL30,TLS10,TLS11}"]
  - concept: credential
    call: [net/http.Request.SetBasicAuth]
    position: 1

  - { concept: http.url, call: ["net/{http,http.Client}.{Get,Post,PostForm,Head}", net/http/httputil.NewSingleHostReverseProxy], position: 0 }
  - { concept: http.url, call: [net/http.NewRequest], position: 1 }
  - { concept: http.url, call: [net/http.NewRequestWithContext], position: 2 }
  - { concept: url.escaped, call: ["net/url.{QueryEscape,PathEscape}", net/url.Values.Encode] }
  # These parts do not change where a URL leads.
  - { concept: url.escaped, field: ["net/url.URL.{Path,RawQuery,Fragment}"] }
  - { concept: resource.open, call: ["net/{http,http.Client}.{Get,Post,PostForm,Head}", net/http.Client.Do] }
  - { concept: network.call, call: ["net/{http,http.Client}.{Get,Post,PostForm,Head}", net/http.Client.Do, net/smtp.SendMail] }
