language: python
package: channels
imports: [channels]
concepts:
  - concept: remote-input
    parameter_of_method:
      - channels.generic.websocket.WebsocketConsumer.receive
      - channels.generic.websocket.AsyncWebsocketConsumer.receive
  - concept: remote-input
    parameter_of_method: &remote-input-too
      - channels.generic.websocket.JsonWebsocketConsumer.receive_json
      - channels.generic.websocket.AsyncJsonWebsocketConsumer.receive_json
    position: 0
  - concept: request.structured
    parameter_of_method: *remote-input-too
    position: 0
