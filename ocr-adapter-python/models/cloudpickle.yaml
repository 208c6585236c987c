language: python
package: cloudpickle
imports: [cloudpickle]
concepts:
  - { concept: serialized.object, call: ["cloudpickle.{load,loads}"], position: 0 }
