language: rust
package: onig
imports: [onig]
concepts:
  - { concept: regex.pattern, call: ["onig.Regex.{new,with_options}"], position: 0 }
  - concept: regex.subject
    call: ["onig.Regex.{is_match,find,find_iter,captures,captures_iter,split,replace,replace_all}"]
    position: 0
