language: go
package: github.com/gorilla/websocket
imports: [github.com/gorilla/websocket]
returns:
  github.com/gorilla/websocket.Upgrader.Upgrade: github.com/gorilla/websocket.Conn
  github.com/gorilla/websocket.Upgrade: github.com/gorilla/websocket.Conn
  github.com/gorilla/websocket.DefaultDialer: github.com/gorilla/websocket.Dialer
behaviours:
  fill: [github.com/gorilla/websocket.Conn.ReadJSON]
concepts:
  - { concept: remote-input, call: ["github.com/gorilla/websocket.Conn.{ReadMessage,NextReader}"] }
  - { concept: remote-input, call: [github.com/gorilla/websocket.Conn.ReadJSON], receiver: true }
  - { concept: request.structured, call: [github.com/gorilla/websocket.Conn.ReadJSON], receiver: true }
  - { concept: http.url, call: [github.com/gorilla/websocket.Dialer.Dial], position: 0 }
  - { concept: http.url, call: [github.com/gorilla/websocket.Dialer.DialContext], position: 1 }
