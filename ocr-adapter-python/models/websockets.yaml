language: python
package: websockets
imports: [websockets]
concepts:
  - concept: remote-input
    parameter_of_callback:
      - websockets.serve
      - websockets.asyncio.server.serve
      - websockets.sync.server.serve
    position: 0
  - concept: http.url
    call:
      - websockets.connect
      - websockets.asyncio.client.connect
      - websockets.sync.client.connect
    position: 0
    keyword: uri
