language: java
package:
  - org.springframework:spring-websocket
  - org.springframework:spring-messaging
imports: [org.springframework.web.socket, org.springframework.messaging]
concepts:
  - concept: remote-input
    parameter_of_method:
      - org.springframework.web.socket.WebSocketHandler.handleMessage
      - org.springframework.web.socket.handler.TextWebSocketHandler.handleTextMessage
      - org.springframework.web.socket.handler.BinaryWebSocketHandler.handleBinaryMessage
      - org.springframework.web.socket.handler.AbstractWebSocketHandler.{handleTextMessage,handleBinaryMessage}
    position: 1
  - { concept: remote-input, parameter_of: [org.springframework.messaging.handler.annotation.MessageMapping] }
  - { concept: remote-input, parameter: [org.springframework.messaging.handler.annotation.DestinationVariable] }
