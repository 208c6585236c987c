language: rust
package: regex
imports: [regex]
# It matches in linear time, so it has no `regex.pattern`.
behaviours:
  same: [regex.Regex.new]
concepts:
  - concept: costly.object
    call: [regex.Regex.new, regex.RegexSet.new, regex.bytes.Regex.new, regex.bytes.RegexSet.new]
