language: javascript
package: lodash.setwith
imports: [lodash.setwith]
concepts:
  # Unlike lodash itself, this package never got a guard.
  - { concept: object.path, call: [lodash.setwith], position: 1 }
