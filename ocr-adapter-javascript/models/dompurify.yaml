language: javascript
package: [dompurify, isomorphic-dompurify]
imports: [dompurify, isomorphic-dompurify, DOMPurify]
# Pages load it as a global.
unchecked: [DOMPurify]
returns:
  dompurify: dompurify.DOMPurify
behaviours:
  derive: [dompurify.DOMPurify.sanitize]
concepts:
  - { concept: html.escaped, call: [dompurify.DOMPurify.sanitize, isomorphic-dompurify.sanitize, DOMPurify.sanitize] }
