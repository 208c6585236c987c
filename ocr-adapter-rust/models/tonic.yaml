language: rust
package: tonic
imports: [tonic]
concepts:
  - { concept: rpc.request, parameter: [tonic.Request] }
  # A request's extensions are the server's own.
  - { concept: remote-input, call: ["tonic.Request.{into_inner,get_ref,get_mut,metadata,into_parts}"] }
  - concept: http.url
    call: [tonic.transport.Endpoint.from_shared, tonic.transport.Channel.from_shared]
    position: 0
