language: python
package: requests
imports: [requests]
returns:
  requests.session: requests.Session
extends:
  requests.{api,sessions}: requests
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [requests.Session.get]
concepts:
  - concept: http.request
    call: &http-request
      - requests.{get,post,put,patch,delete,head,options,request}
      - requests.Session.{get,post,put,patch,delete,head,options,request}
  - concept: network.call
    call: *http-request
  - concept: blocking.call
    call: *http-request
  - concept: http.timeout
    call: *http-request
    keyword: timeout
  - concept: connect.timeout
    call: *http-request
    keyword: timeout
  - concept: time.seconds
    call: *http-request
    keyword: timeout
  # A mounted adapter is the usual way to give a session a timeout.
  - { concept: http.timeout, call: [requests.Session.mount] }
  - { concept: http.timeout, field: [requests.Session.request] }
  - concept: http.url
    call:
      - requests.{get,post,put,patch,delete,head,options}
      - requests.Session.{get,post,put,patch,delete,head,options}
    position: 0
    keyword: url
  - concept: http.url
    call:
      - requests.{request,Request}
      - requests.Session.request
    position: 1
    keyword: url
  - concept: tls.verify
    call:
      - requests.{get,post,put,patch,delete,head,options,request}
      - requests.Session.{get,post,put,patch,delete,head,options,request,send}
    keyword: verify
  - { concept: tls.verify, field: [requests.Session.verify] }
  - { concept: url.escaped, call: [requests.utils.quote] }
  - { concept: credential, call: ["requests.auth.{HTTPBasicAuth,HTTPDigestAuth}"], position: 1, keyword: password }
