language: go
package: github.com/nwaples/rardecode/v2
imports: [github.com/nwaples/rardecode]
returns:
  github.com/nwaples/rardecode.NewReader: github.com/nwaples/rardecode.Reader
  github.com/nwaples/rardecode.OpenReader: github.com/nwaples/rardecode.ReadCloser
  github.com/nwaples/rardecode.Reader.Next: github.com/nwaples/rardecode.FileHeader
extends:
  github.com/nwaples/rardecode.ReadCloser: github.com/nwaples/rardecode.Reader
concepts:
  - { concept: archive.name, value: [github.com/nwaples/rardecode.FileHeader.Name] }
