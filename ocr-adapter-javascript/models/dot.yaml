language: javascript
package: dot
imports: [dot]
concepts:
  - { concept: code.text, call: ["dot.{template,compile}"], position: 0 }
