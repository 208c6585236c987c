language: python
package: dill
imports: [dill]
concepts:
  - { concept: serialized.object, call: [dill.load], position: 0, keyword: file }
  - { concept: serialized.object, call: [dill.loads], position: 0, keyword: str }
