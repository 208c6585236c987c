language: go
package: [al.essio.dev/pkg/shellescape, github.com/alessio/shellescape]
imports: [al.essio.dev/pkg/shellescape, github.com/alessio/shellescape]
extends:
  al.essio.dev/pkg/shellescape: github.com/alessio/shellescape
concepts:
  - { concept: shell.escaped, call: ["github.com/alessio/shellescape.{Quote,QuoteCommand}"] }
