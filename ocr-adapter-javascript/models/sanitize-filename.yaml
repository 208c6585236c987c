language: javascript
package: sanitize-filename
imports: [sanitize-filename]
concepts:
  - { concept: file.name-only, call: [sanitize-filename] }
