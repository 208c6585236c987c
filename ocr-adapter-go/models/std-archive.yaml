language: go
imports: [archive]
returns:
  archive/tar.NewReader: archive/tar.Reader
  archive/tar.Reader.Next: archive/tar.Header
  archive/zip.NewReader: archive/zip.Reader
  archive/zip.OpenReader: archive/zip.ReadCloser
  archive/zip.File.FileHeader: archive/zip.FileHeader
extends:
  archive/zip.ReadCloser: archive/zip.Reader
  archive/zip.File: archive/zip.FileHeader
items:
  archive/zip.Reader.File: archive/zip.File
behaviours:
  # An entry's FileInfo has only the last part of its name.
  clean: ["*.FileInfo"]
concepts:
  - concept: archive.name
    value:
      - archive/tar.Header.{Name,Linkname}
      - archive/zip.FileHeader.Name
  - { concept: file.path, call: [archive/zip.OpenReader], position: 0 }
