language: javascript
package: uuid
imports: [uuid]
behaviours:
  validates: [uuid.validate]
  clean: ["uuid.{v3,v5}"]
