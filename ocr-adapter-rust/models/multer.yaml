language: rust
package: multer
imports: [multer]
returns:
  multer.Multipart.{with_constraints,with_reader}: multer.Multipart
concepts:
  - concept: remote-input
    call: ["multer.Multipart.{next_field,next_field_with_idx}"]
    parameter: [multer.Field]
