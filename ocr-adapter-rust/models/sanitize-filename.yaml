language: rust
package: sanitize-filename
imports: [sanitize_filename]
behaviours:
  # It is for paths alone, whatever its name says.
  derive: ["sanitize_filename.{sanitize,sanitize_with_options}"]
concepts:
  - { concept: file.name-only, call: ["sanitize_filename.{sanitize,sanitize_with_options}"] }
