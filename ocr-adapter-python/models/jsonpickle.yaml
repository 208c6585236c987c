language: python
package: jsonpickle
imports: [jsonpickle]
concepts:
  - { concept: serialized.object, call: ["jsonpickle.{decode,loads}"], position: 0, keyword: string }
