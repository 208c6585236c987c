language: rust
package: jsonrpsee
imports: [jsonrpsee]
extends:
  jsonrpsee.server.RpcModule: jsonrpsee.RpcModule
parameters:
  - callback_of:
      - jsonrpsee.RpcModule.{register_method,register_async_method,register_blocking_method,register_subscription}
    types: [jsonrpsee.types.Params]
behaviours:
  derive: [jsonrpsee.types.Params.parse]
concepts:
  - { concept: rpc.request, parameter_of_method: ["*.*Server.*"], position: 0 }
  - { concept: remote-input, call: ["jsonrpsee.types.Params.{parse,one,sequence,as_str}"] }
  # `#[rpc(server)]` makes a trait `ApiServer` of a trait `Api`.
  - { concept: remote-input, parameter_of_method: ["*.*Server.*"] }
