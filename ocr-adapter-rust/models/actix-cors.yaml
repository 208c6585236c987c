language: rust
package: actix-cors
imports: [actix_cors]
concepts:
  - { concept: cors.open, call: [actix_cors.Cors.permissive] }
