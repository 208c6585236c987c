language: javascript
package: node-unrar-js
imports: [node-unrar-js]
concepts:
  - { concept: archive.name, value: ["*.fileHeader"] }
