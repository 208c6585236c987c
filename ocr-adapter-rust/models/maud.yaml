language: rust
package: maud
imports: [maud]
concepts:
  - { concept: html.content, call: [maud.PreEscaped], position: 0 }
  - { concept: html.escaped, call: [maud.html] }
