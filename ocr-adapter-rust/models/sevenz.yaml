language: rust
package: sevenz-rust2
imports: [sevenz_rust2]
parameters:
  - callback_of:
      - sevenz_rust2.ArchiveReader.for_each_entries
      - sevenz_rust2.{decompress_with_extract_fn,decompress_file_with_extract_fn}
    types: [sevenz_rust2.ArchiveEntry]
returns:
  sevenz_rust2.ArchiveReader.open: sevenz_rust2.ArchiveReader
concepts:
  - { concept: archive.name, call: [sevenz_rust2.ArchiveEntry.name], value: [sevenz_rust2.ArchiveEntry.name] }
