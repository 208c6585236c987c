language: javascript
package: ajv
imports: [ajv]
concepts:
  - { concept: costly.object, call: [ajv] }
