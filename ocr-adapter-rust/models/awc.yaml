language: rust
package: awc
imports: [awc]
returns:
  awc.Client.builder: awc.ClientBuilder
  awc.ClientBuilder.finish: awc.Client
builders: [awc.ClientBuilder]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [awc.Client.get]
concepts:
  - { concept: http.url, call: ["awc.Client.{get,post,put,patch,delete,head,ws,request_from}"], position: 0 }
  - { concept: http.url, call: [awc.Client.request], position: 1 }
