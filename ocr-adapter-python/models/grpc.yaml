language: python
package: grpcio
imports: [grpc]
behaviours:
  exit:
    - grpc.ServicerContext.abort
    - grpc.aio.ServicerContext.abort
concepts:
  - { concept: rpc.request, parameter_of_method: ["*.*Servicer.*"], position: 0 }
  # The base of a service is generated into the project.
  - { concept: remote-input, parameter_of_method: ["*.*Servicer.*"], position: 0 }
  - concept: remote-input
    call:
      - grpc.ServicerContext.invocation_metadata
      - grpc.aio.ServicerContext.invocation_metadata
  - concept: http.url
    call:
      - grpc.{insecure_channel,secure_channel}
      - grpc.aio.{insecure_channel,secure_channel}
    position: 0
    keyword: target
