language: rust
package: curl
imports: [curl]
extends:
  curl.easy.Easy2: curl.easy.Easy
concepts:
  - { concept: http.url, call: [curl.easy.Easy.url], position: 0 }
  - { concept: network.call, call: [curl.easy.Easy.perform] }
  - { concept: blocking.call, call: [curl.easy.Easy.perform] }
  - { concept: tls.verify, call: ["curl.easy.Easy.{ssl_verify_peer,ssl_verify_host}"], position: 0 }
  - { concept: credential, call: [curl.easy.Easy.password], position: 0 }
