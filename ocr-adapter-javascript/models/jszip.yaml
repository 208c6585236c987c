language: javascript
package: jszip
imports: [jszip]
concepts:
  # It has resolved `..` in every other name since version 3.8.
  - { concept: archive.name, value: ["*.unsafeOriginalName"] }
