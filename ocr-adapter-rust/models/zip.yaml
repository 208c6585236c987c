language: rust
package: zip
imports: [zip]
returns:
  zip.ZipArchive.{by_index,by_index_raw,by_index_decrypt,by_name,by_name_decrypt}: zip.read.ZipFile
  zip.read.read_zipfile_from_stream: zip.read.ZipFile
extends:
  zip.read.ZipArchive: zip.ZipArchive
concepts:
  # `enclosed_name`, `mangled_name` and `extract` stay inside the folder.
  - concept: archive.name
    call:
      - zip.read.ZipFile.{name,name_raw}
      - zip.ZipArchive.{file_names,name_for_index}
