language: javascript
package: validator
imports: [validator]
behaviours:
  validates: ["validator.{isInt,isFloat,isNumeric,isAlpha,isAlphanumeric,isUUID,isHexadecimal,isMongoId}"]
  clean: ["validator.{toInt,toFloat,toBoolean,toDate}"]
concepts:
  - { concept: html.escaped, call: [validator.escape] }
