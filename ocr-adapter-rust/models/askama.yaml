language: rust
package: [askama, rinja]
imports: [askama, rinja]
concepts:
  # It is derived for the project's own types.
  - { concept: html.escaped, call: ["*.render"] }
