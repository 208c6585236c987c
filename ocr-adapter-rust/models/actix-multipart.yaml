language: rust
package: actix-multipart
imports: [actix_multipart]
concepts:
  - concept: remote-input
    parameter: ["actix_multipart.{Multipart,Field}", actix_multipart.form.MultipartForm]
