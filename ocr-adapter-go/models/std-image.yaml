language: go
imports: [image]
behaviours:
  # Sizes, and the name of a registered format.
  clean: ["image.{Decode,DecodeConfig}"]
