language: rust
package: percent-encoding
imports: [percent_encoding]
concepts:
  - { concept: url.escaped, call: ["percent_encoding.{utf8_percent_encode,percent_encode}"] }
