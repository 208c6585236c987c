language: python
package: python-socketio
imports: [socketio]
extends:
  socketio.AsyncServer: socketio.Server
concepts:
  # The first parameter is the session's id, which the server makes.
  - { concept: remote-input, parameter_of: ["socketio.Server.{on,event}"], position: 1, onward: true }
  - { concept: request.structured, parameter_of: ["socketio.Server.{on,event}"], position: 1, onward: true }
  - { concept: tls.verify, call: ["socketio.{Client,AsyncClient}"], keyword: ssl_verify }
