language: javascript
imports: [util]
behaviours:
  same: [util.promisify]
  format: [util.format]
concepts:
  - { concept: format.lenient, call: [util.format], position: 0 }
