language: javascript
package: socket.io
imports: [socket.io]
parameters:
  - callback_of:
      - socket.io.Server.on
      - socket.io.Namespace.on
    types: [socket.io.Socket]
returns:
  socket.io: socket.io.Server
  socket.io.Server.of: socket.io.Namespace
concepts:
  - { concept: rpc.request, parameter_of_callback: ["socket.io.Socket.on"], position: 0 }
  - { concept: remote-input, parameter_of_callback: ["socket.io.Socket.{on,once}"] }
  - { concept: request.structured, parameter_of_callback: ["socket.io.Socket.{on,once}"] }
  - { concept: remote-input, value: ["socket.io.Socket.handshake.{query,auth,headers}"] }
  - { concept: request.structured, value: [socket.io.Socket.handshake.auth] }
