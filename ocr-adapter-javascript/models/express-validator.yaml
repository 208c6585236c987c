language: javascript
package: express-validator
imports: [express-validator]
concepts:
  # What has passed may still be any text.
  - { concept: remote-input, call: [express-validator.matchedData] }
