language: javascript
package: undici
imports: [undici]
concepts:
  - { concept: http.url, call: ["undici.{fetch,request,stream,Client,Pool}"], position: 0 }
  - { concept: network.call, call: ["undici.{fetch,request}"] }
  - { concept: tls.verify, call: ["undici.{Agent,Client,Pool}"], option: connect.rejectUnauthorized }
  - { concept: connect.timeout, call: ["undici.{Agent,Client,Pool}"], option: connectTimeout }
  - { concept: time.milliseconds, call: ["undici.{Agent,Client,Pool}"], option: connectTimeout }
