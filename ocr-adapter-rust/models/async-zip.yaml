language: rust
package: async_zip
imports: [async_zip]
concepts:
  # An entry comes out of a list or one of many readers, where its type is lost.
  - { concept: archive.name, call: [async_zip.ZipEntry.filename, "*.filename"] }
