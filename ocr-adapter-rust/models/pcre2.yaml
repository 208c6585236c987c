language: rust
package: pcre2
imports: [pcre2]
returns:
  pcre2.bytes.RegexBuilder.build: pcre2.bytes.Regex
builders: [pcre2.bytes.RegexBuilder]
concepts:
  - { concept: regex.pattern, call: [pcre2.bytes.Regex.new, pcre2.bytes.RegexBuilder.build], position: 0 }
  - concept: regex.subject
    call: ["pcre2.bytes.Regex.{is_match,find,find_iter,captures,captures_iter}"]
    position: 0
