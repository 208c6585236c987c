language: rust
package: urlencoding
imports: [urlencoding]
concepts:
  - { concept: url.escaped, call: ["urlencoding.{encode,encode_binary}"] }
