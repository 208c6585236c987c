language: rust
package: unrar
imports: [unrar]
returns:
  unrar.Archive.{open_for_processing,open_for_listing}: unrar.OpenArchive
  unrar.OpenArchive.read_header: unrar.OpenArchive
  unrar.OpenArchive.entry: unrar.FileHeader
concepts:
  - { concept: archive.name, value: [unrar.FileHeader.filename] }
  - { concept: file.path, call: [unrar.OpenArchive.extract_to], position: 0 }
