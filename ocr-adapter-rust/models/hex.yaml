language: rust
package: hex
imports: [hex]
behaviours:
  clean: ["hex.{encode,encode_upper}"]
