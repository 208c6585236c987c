language: javascript
package: [node-serialize, funcster]
imports: [node-serialize, funcster]
concepts:
  - { concept: serialized.object, call: [node-serialize.unserialize, funcster.deepDeserialize], position: 0 }
