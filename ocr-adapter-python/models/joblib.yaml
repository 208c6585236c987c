language: python
package: joblib
imports: [joblib]
concepts:
  - { concept: serialized.object, call: [joblib.load], position: 0, keyword: filename }
