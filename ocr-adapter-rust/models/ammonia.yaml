language: rust
package: ammonia
imports: [ammonia]
builders: [ammonia.Builder]
behaviours:
  derive: [ammonia.Builder.clean]
concepts:
  - { concept: html.escaped, call: ["ammonia.{clean,clean_text}", ammonia.Builder.clean] }
