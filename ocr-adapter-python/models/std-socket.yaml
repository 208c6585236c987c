language: python
imports: [socket]
concepts:
  - { concept: http.default-timeout, call: [socket.setdefaulttimeout] }
  - { concept: connect.timeout, call: [socket.create_connection], position: 1, keyword: timeout }
  - { concept: time.seconds, call: [socket.create_connection], position: 1, keyword: timeout }
  - { concept: resource.open, call: ["socket.{socket,create_connection}"] }
