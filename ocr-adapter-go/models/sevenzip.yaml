language: go
package: github.com/bodgit/sevenzip
imports: [github.com/bodgit/sevenzip]
returns:
  github.com/bodgit/sevenzip.{NewReader,NewReaderWithPassword}: github.com/bodgit/sevenzip.Reader
  github.com/bodgit/sevenzip.{OpenReader,OpenReaderWithPassword}: github.com/bodgit/sevenzip.ReadCloser
extends:
  github.com/bodgit/sevenzip.ReadCloser: github.com/bodgit/sevenzip.Reader
  github.com/bodgit/sevenzip.File: github.com/bodgit/sevenzip.FileHeader
items:
  github.com/bodgit/sevenzip.Reader.File: github.com/bodgit/sevenzip.File
behaviours:
  clean: ["*.FileInfo"]
concepts:
  - concept: archive.name
    value: [github.com/bodgit/sevenzip.FileHeader.Name]
