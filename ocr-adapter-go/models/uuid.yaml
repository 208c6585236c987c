language: go
package: github.com/google/uuid
imports: [github.com/google/uuid]
behaviours:
  parse: ["github.com/google/uuid.{Parse,MustParse}"]
