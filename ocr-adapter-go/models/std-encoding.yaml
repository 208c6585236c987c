language: go
imports: [encoding]
behaviours:
  clean: [encoding/hex.EncodeToString]
  fill: [encoding/json.Unmarshal, encoding/xml.Unmarshal]
concepts:
  # They write `<`, `>` and `&` as escapes.
  - { concept: html.escaped, call: ["encoding/json.{Marshal,MarshalIndent}"] }
  - concept: resource.borrower
    call:
      - encoding/json.{NewDecoder,NewEncoder}
      - encoding/xml.{NewDecoder,NewEncoder}
      - encoding/gob.{NewDecoder,NewEncoder}
      - encoding/csv.{NewReader,NewWriter}
