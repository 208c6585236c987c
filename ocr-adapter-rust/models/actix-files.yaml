language: rust
package: actix-files
imports: [actix_files]
# The newest versions no longer have it.
unchecked: [actix_files.NamedFile.open_async]
concepts:
  - { concept: file.path, call: ["actix_files.NamedFile.{open,open_async}"], position: 0 }
