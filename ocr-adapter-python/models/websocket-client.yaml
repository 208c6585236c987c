language: python
package: websocket-client
imports: [websocket]
concepts:
  - { concept: http.url, call: ["websocket.{create_connection,WebSocketApp}"], position: 0, keyword: url }
  - concept: tls.mode
    call:
      - websocket.{create_connection,WebSocket}
      - websocket.WebSocketApp.run_forever
    keyword: sslopt
    option: cert_reqs
