language: rust
package: fancy-regex
imports: [fancy_regex]
# It gives up after a fixed number of steps back, so it has no `regex.pattern`.
behaviours:
  same: [fancy_regex.Regex.new]
concepts:
  - { concept: costly.object, call: [fancy_regex.Regex.new] }
