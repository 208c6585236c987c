language: rust
package: tar
imports: [tar]
returns:
  tar.Entry.path: std.path.Path
  tar.Entry.header: tar.Header
concepts:
  # `Archive::unpack` and `Entry::unpack_in` stay inside the folder.
  - concept: archive.name
    call:
      # A loop's variable has no type, so the iterator stands for its entries.
      - tar.Archive.{entries,entries_with_seek}
      - tar.Entry.{path,path_bytes,link_name,link_name_bytes}
      - tar.Header.{path,path_bytes,link_name,link_name_bytes}
  - concept: file.path
    call:
      - "*.unpack"
      - tar.Builder.{append_path,append_path_with_name}
    position: 0
  - { concept: file.path, call: [tar.Builder.append_dir_all], position: 1 }
