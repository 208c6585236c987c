language: javascript
package: ws
imports: [ws]
# Tells a server's end of a connection from a client's, which has the same type.
unchecked: [ws.Accepted]
parameters:
  - callback_of: [ws.WebSocketServer.on]
    types: [ws.Accepted, http.IncomingMessage]
extends:
  ws.Server: ws.WebSocketServer
  ws.WebSocket.Server: ws.WebSocketServer
concepts:
  - { concept: remote-input, parameter_of_callback: ["ws.Accepted.{on,once}"], position: 0 }
  - { concept: http.url, call: [ws, ws.WebSocket], position: 0 }
  - { concept: tls.verify, call: [ws, ws.WebSocket], option: rejectUnauthorized }
