language: java
package: io.grpc:grpc-stub
imports: [io.grpc]
concepts:
  - { concept: rpc.request, parameter_of_method: ["*.*ImplBase.*"], position: 0 }
  - { concept: remote-input, parameter_of_method: ["*.*ImplBase.*"], position: 0 }
