language: python
package: regex
imports: [regex]
unchecked:
  # The type is made in C.
  - regex.Pattern.{match,search,fullmatch,findall,finditer,split,sub}
returns:
  regex.compile: regex.Pattern
behaviours:
  same: [regex.compile]
  replace: [regex.sub]
  matches: [regex.fullmatch]
  searches: ["regex.{match,search}"]
concepts:
  - concept: regex.pattern
    call: ["regex.{compile,match,search,fullmatch,findall,finditer,split,sub}"]
    position: 0
    keyword: pattern
  - concept: regex.subject
    call: ["regex.{match,search,fullmatch,findall,finditer,split}"]
    position: 1
    keyword: string
  - { concept: regex.subject, call: [regex.sub], position: 2, keyword: string }
  - concept: regex.subject
    call: ["regex.Pattern.{match,search,fullmatch,findall,finditer,split}"]
    position: 0
    keyword: string
  - { concept: regex.subject, call: [regex.Pattern.sub], position: 1, keyword: string }
  - { concept: regex.escaped, call: [regex.escape] }
