language: javascript
package: cors
imports: [cors]
concepts:
  - { concept: cors.mirror, call: [cors], option: origin }
  - { concept: cors.credentials, call: [cors], option: credentials }
