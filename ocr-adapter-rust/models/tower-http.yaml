language: rust
package: tower-http
imports: [tower_http]
concepts:
  - { concept: cors.open, call: [tower_http.cors.CorsLayer.very_permissive] }
  # `ServeDir` confines the request's path, but not the folder that it is given.
  - concept: file.path
    call:
      - tower_http.services.ServeFile.{new,new_with_mime}
      - tower_http.services.ServeDir.new
      - tower_http.services.fs.ServeFile.{new,new_with_mime}
      - tower_http.services.fs.ServeDir.new
    position: 0
