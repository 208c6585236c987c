language: python
package: flask-socketio
imports: [flask_socketio]
concepts:
  - { concept: route, call: ["flask_socketio.SocketIO.{on,event}"] }
  - { concept: remote-input, parameter_of: ["flask_socketio.SocketIO.{on,event}"] }
  - { concept: request.structured, parameter_of: ["flask_socketio.SocketIO.{on,event}"] }
  - { concept: remote-input, parameter_of_callback: [flask_socketio.SocketIO.on_event] }
  - { concept: request.structured, parameter_of_callback: [flask_socketio.SocketIO.on_event] }
