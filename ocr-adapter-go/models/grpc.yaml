language: go
package: google.golang.org/grpc
imports: [google.golang.org/grpc]
concepts:
  - { concept: rpc.request, parameter_of_method: ["*.Unimplemented*Server.*"], position: 1 }
  # The message after the context, or the stream after the message.
  - { concept: remote-input, parameter_of_method: ["*.Unimplemented*Server.*"], position: 1 }
  # A streaming method has no context before its message or stream. Only its name tells it from a helper.
  - concept: remote-input
    parameter_of_method: ["*.Unimplemented*Server.{Stream*,*Stream,Watch*,Subscribe*,Upload*,Download*}"]
  - { concept: remote-input, call: ["google.golang.org/grpc/metadata.{FromIncomingContext,ValueFromIncomingContext}"] }
  - { concept: format.percent, call: [google.golang.org/grpc/status.Errorf], position: 1 }
