language: rust
package: dunce
imports: [dunce]
behaviours:
  normalize: ["dunce.{canonicalize,realpath}"]
