language: go
package: github.com/gorilla/schema
imports: [github.com/gorilla/schema]
returns:
  github.com/gorilla/schema.NewDecoder: github.com/gorilla/schema.Decoder
behaviours:
  fill: [github.com/gorilla/schema.Decoder.Decode]
concepts:
  # No behaviour fills one argument from the next, so the decoder stands for the form that it is given.
  - { concept: remote-input, call: [github.com/gorilla/schema.Decoder.Decode], receiver: true }
