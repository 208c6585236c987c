language: python
imports: [http, cgi, xmlrpc]
extends:
  http.server.{SimpleHTTPRequestHandler,CGIHTTPRequestHandler}: http.server.BaseHTTPRequestHandler
concepts:
  - { concept: remote-input, value: ["http.server.BaseHTTPRequestHandler.{path,headers,rfile,requestline}"] }
  - { concept: remote-input, call: [cgi.FieldStorage] }
  - concept: remote-input
    parameter_of_callback: ["xmlrpc.server.SimpleXMLRPCServer.{register_function,register_instance}"]
  - { concept: response.body, call: [http.server.BaseHTTPRequestHandler.wfile.write], position: 0 }
  - { concept: response.header, call: [http.server.BaseHTTPRequestHandler.send_header], position: 1, keyword: value }
  - { concept: http.url, call: ["http.client.{HTTPConnection,HTTPSConnection}"], position: 0, keyword: host }
  - { concept: http.url, call: [xmlrpc.client.ServerProxy], position: 0, keyword: uri }
