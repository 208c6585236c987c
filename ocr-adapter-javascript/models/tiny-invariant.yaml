language: javascript
package: tiny-invariant
imports: [tiny-invariant]
behaviours:
  asserts: [tiny-invariant]
