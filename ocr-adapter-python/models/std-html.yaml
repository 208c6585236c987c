language: python
imports: [html]
concepts:
  - { concept: html.escaped, call: [html.escape] }
