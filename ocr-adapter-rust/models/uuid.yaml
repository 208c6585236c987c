language: rust
package: uuid
imports: [uuid]
behaviours:
  parse: ["uuid.Uuid.{parse_str,try_parse,from_str}"]
