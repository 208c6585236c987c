language: javascript
package: qs
imports: [qs]
concepts:
  - { concept: url.escaped, call: [qs.stringify] }
