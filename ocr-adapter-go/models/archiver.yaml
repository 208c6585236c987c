language: go
package: [github.com/mholt/archives, github.com/mholt/archiver/v3]
imports: [github.com/mholt/archives, github.com/mholt/archiver]
concepts:
  - concept: archive.name
    value:
      - github.com/mholt/archives.FileInfo.{NameInArchive,LinkTarget}
      - "*.NameInArchive"
  # In version 3 the check of names lets links through.
  - { concept: archive.extract, call: [github.com/mholt/archiver.Unarchive] }
  - { concept: file.path, call: [github.com/mholt/archiver.Unarchive], position: 0, onward: true }
