language: javascript
package: sharp
imports: [sharp]
returns:
  sharp: sharp.Sharp
builders: [sharp.Sharp]
concepts:
  - { concept: file.path, call: [sharp.Sharp.toFile], position: 0 }
