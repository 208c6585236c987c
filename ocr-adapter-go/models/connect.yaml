language: go
package: [connectrpc.com/connect, github.com/bufbuild/connect-go]
imports: [connectrpc.com/connect, github.com/bufbuild/connect-go]
extends:
  github.com/bufbuild/connect-go: connectrpc.com/connect
concepts:
  - { concept: rpc.request, parameter: [connectrpc.com/connect.Request] }
  - concept: remote-input
    call:
      - connectrpc.com/connect.Request.Header
      - connectrpc.com/connect.ClientStream.{Msg,RequestHeader}
      - connectrpc.com/connect.BidiStream.{Receive,RequestHeader}
    value: [connectrpc.com/connect.Request.Msg]
  - { concept: remote-input, parameter_of_method: ["*.Unimplemented*Handler.*"], position: 1 }
