# A request has a timeout by default, so none is an `http.request`.
language: python
package: httpx
imports: [httpx]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean:
    - httpx.Client.get
    - httpx.AsyncClient.get
concepts:
  - concept: http.url
    call:
      - httpx.{get,post,put,patch,delete,head,options}
      - httpx.Client.{get,post,put,patch,delete,head,options}
      - httpx.AsyncClient.{get,post,put,patch,delete,head,options}
    position: 0
    keyword: url
  - concept: http.url
    call:
      - httpx.{request,stream,Request}
      - httpx.Client.{request,stream,build_request}
      - httpx.AsyncClient.{request,stream,build_request}
    position: 1
    keyword: url
  - { concept: http.url, call: ["httpx.{Client,AsyncClient}"], keyword: base_url }
  - concept: network.call
    call:
      - httpx.{get,post,put,patch,delete,head,request}
      - httpx.Client.{get,post,put,patch,delete,head,request}
      - httpx.AsyncClient.{get,post,put,patch,delete,head,request}
  - concept: blocking.call
    call:
      - httpx.{get,post,put,patch,delete,head,options,request}
      - httpx.Client.{get,post,put,patch,delete,head,options,request}
  - { concept: async.call, call: ["httpx.AsyncClient.{get,post,put,patch,delete,head,request,aclose}"] }
  - concept: tls.verify
    call:
      - httpx.{get,post,put,patch,delete,head,options,request,stream,Client,AsyncClient,HTTPTransport}
      - httpx.AsyncHTTPTransport
    keyword: verify
  - { concept: credential, call: ["httpx.{BasicAuth,DigestAuth}"], position: 1, keyword: password }
  - { concept: connect.timeout, call: [httpx.Timeout], keyword: connect }
  - { concept: time.seconds, call: [httpx.Timeout], keyword: connect }
