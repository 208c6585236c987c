language: java
package:
  - jakarta.websocket:jakarta.websocket-api
  - javax.websocket:javax.websocket-api
imports: [jakarta.websocket, javax.websocket]
concepts:
  - concept: remote-input
    parameter:
      - jakarta.websocket.server.PathParam
      - javax.websocket.server.PathParam
  - concept: remote-input
    parameter_of:
      - jakarta.websocket.OnMessage
      - javax.websocket.OnMessage
