language: rust
package: tiny_http
imports: [tiny_http]
returns:
  tiny_http.Server.{http,https}: tiny_http.Server
  tiny_http.Server.{recv,try_recv,recv_timeout}: tiny_http.Request
concepts:
  - { concept: remote-input, call: ["tiny_http.Request.{url,headers,as_reader}"] }
  # A loop's variable has no type, so the iterator stands for its requests.
  - { concept: remote-input, call: [tiny_http.Server.incoming_requests] }
  - { concept: request.path, call: [tiny_http.Request.url] }
  - { concept: response.header, call: [tiny_http.Header.from_bytes], position: 1 }
  - { concept: web.server, call: ["tiny_http.Server.{http,https}"] }
