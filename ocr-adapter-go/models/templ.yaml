language: go
package: github.com/a-h/templ
imports: [github.com/a-h/templ]
concepts:
  - { concept: html.content, call: ["github.com/a-h/templ.{Raw,JSUnsafeFuncCall}"], position: 0 }
  - { concept: html.escaped, call: [github.com/a-h/templ.EscapeString] }
