language: rust
package: url
imports: [url]
behaviours:
  derive: [url.Url.parse, url.form_urlencoded.parse]
concepts:
  - { concept: url.escaped, call: [url.form_urlencoded.byte_serialize] }
