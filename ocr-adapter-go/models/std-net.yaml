language: go
imports: [net]
returns:
  net/url.{Parse,ParseRequestURI}: net/url.URL
  net/url.URL.{Parse,ResolveReference,JoinPath}: net/url.URL
  net/url.URL.Query: net/url.Values
  net/url.ParseQuery: net/url.Values
behaviours:
  # What these add is escaped.
  same: [net/url.JoinPath, net/url.URL.JoinPath]
  derive: [net/url.URL.Parse]
  host: ["net/url.URL.{Host,Hostname}"]
  parse:
    - net.{ParseIP,ParseCIDR}
    - net/netip.{ParseAddr,ParseAddrPort,ParsePrefix}
  put: ["net/url.Values.{Set,Add}"]
concepts:
  - concept: url.escaped
    call:
      - net/url.{QueryEscape,PathEscape}
      - net/url.Values.Encode
  # These parts do not change where a URL leads.
  - { concept: url.escaped, field: ["net/url.URL.{Path,RawQuery,Fragment}"] }
  - concept: credential
    call: [net/url.UserPassword, net/smtp.CRAMMD5Auth]
    position: 1
  - { concept: credential, call: [net/smtp.PlainAuth], position: 2 }
  - { concept: network.call, call: [net/smtp.SendMail] }
  - concept: resource.open
    call:
      - net.{Dial,DialTimeout}
      - net.Dialer.{Dial,DialContext}
  - { concept: connect.timeout, field: [net.Dialer.Timeout] }
  - { concept: connect.timeout, call: [net.DialTimeout], position: 2 }
  # A bare number is taken for nanoseconds.
  - { concept: time.nanoseconds, field: [net.Dialer.Timeout] }
  - { concept: time.nanoseconds, call: [net.DialTimeout], position: 2 }
