language: go
package: github.com/klauspost/compress
imports: [github.com/klauspost/compress/zip]
extends:
  github.com/klauspost/compress/zip: archive/zip
