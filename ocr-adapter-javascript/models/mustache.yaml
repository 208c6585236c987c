# Its templates run no code.
language: javascript
package: mustache
imports: [mustache]
concepts:
  - { concept: html.escaped, call: [mustache.escape] }
