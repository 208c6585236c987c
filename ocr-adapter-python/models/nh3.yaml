language: python
package: nh3
imports: [nh3]
concepts:
  - { concept: html.escaped, call: ["nh3.{clean,clean_text}"] }
