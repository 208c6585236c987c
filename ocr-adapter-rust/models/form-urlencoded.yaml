language: rust
package: form_urlencoded
imports: [form_urlencoded]
behaviours:
  derive: [form_urlencoded.parse]
concepts:
  - { concept: url.escaped, call: [form_urlencoded.byte_serialize] }
