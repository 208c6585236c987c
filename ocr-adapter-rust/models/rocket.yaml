language: rust
package: rocket
imports: [rocket]
returns:
  rocket.Request.uri: http.RequestUri
  rocket.Response.build: rocket.response.Builder
extends:
  rocket.request.Request: rocket.Request
  rocket.response.Response: rocket.Response
builders: [rocket.response.Builder]
behaviours:
  # An upload's `name` is made safe, and its `path` is the server's own.
  clean: ["rocket.fs.TempFile.{name,path}", rocket.uri]
concepts:
  - concept: remote-input
    parameter: [rocket.form.Form, rocket.serde.json.Json, rocket.serde.msgpack.MsgPack]
    call:
      - rocket.Request.{uri,host,headers,param,query_value,query_fields}
      - rocket.http.CookieJar.{get,get_pending}
      - "*.dangerous_unsafe_unsanitized_raw"
  # Rocket refuses `..` in a `<path..>`, so that form is not listed.
  - { concept: remote-input, parameter_of: ["rocket.{get,post,put,patch,delete}"], placeholders: ["<{}>"] }
  - { concept: request.structured, parameter: [rocket.serde.json.Json] }
  - { concept: request.path, call: [rocket.Request.uri] }
  - { concept: request.host, call: [rocket.Request.host] }
  - { concept: html.content, call: [rocket.response.content.RawHtml], position: 0 }
  - { concept: html.page, call: [rocket.response.content.RawHtml] }
  - { concept: response.header, call: [rocket.response.Builder.raw_header, rocket.http.Header.new], position: 1 }
  - { concept: redirect.url, call: ["rocket.response.Redirect.{to,temporary,permanent,found,moved}"], position: 0 }
  - concept: file.path
    call: [rocket.fs.NamedFile.open, rocket.fs.TempFile.copy_to, "*.{persist_to,move_copy_to}"]
    position: 0
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
  - { concept: route, call: ["rocket.{get,post,put,patch,delete}"] }
  - { concept: web.server, call: ["rocket.{build,custom}"] }
