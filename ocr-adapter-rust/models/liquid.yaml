language: rust
package: liquid
imports: [liquid]
returns:
  liquid.ParserBuilder.build: liquid.Parser
builders: [liquid.ParserBuilder]
behaviours:
  # This `parse` takes any text. It is no test of a number.
  derive: [liquid.Parser.parse]
concepts:
  - { concept: code.text, call: [liquid.Parser.parse], position: 0 }
