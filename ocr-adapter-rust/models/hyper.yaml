language: rust
package: [hyper, hyper-util]
imports: [hyper, hyper_util]
returns:
  hyper.Client.builder: hyper.client.Builder
  hyper.client.Builder.{build,build_http}: hyper.Client
  hyper_util.client.legacy.Client.builder: hyper.client.Builder
extends:
  hyper.http: http
  hyper.header: http.header
  hyper.Request: http.Request
  hyper.Response: http.Response
  hyper.HeaderMap: http.HeaderMap
  hyper.client.Client: hyper.Client
  hyper_util.client.legacy.Client: hyper.Client
builders: [hyper.client.Builder]
parameters:
  - { callback_of: [hyper.service.service_fn], types: [http.Request] }
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [hyper.Client.get]
concepts:
  - { concept: http.url, call: [hyper.Client.get], position: 0 }
  - { concept: network.call, call: ["hyper.Client.{get,request}"] }
