language: javascript
imports: [assert]
behaviours:
  asserts:
    - assert
    - assert.{ok,strict}
    - assert/strict
    - assert/strict.ok
