language: go
package: github.com/davecgh/go-spew
imports: [github.com/davecgh/go-spew]
concepts:
  - { concept: console.print, call: [github.com/davecgh/go-spew/spew.Dump] }
