language: rust
package: anyhow
imports: [anyhow]
behaviours:
  asserts: [anyhow.ensure]
  exit: [anyhow.bail]
