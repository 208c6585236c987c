# `re` keeps the patterns that it has compiled, so `re.compile` is no costly object.
language: python
imports: [re]
returns:
  re.compile: re.Pattern
behaviours:
  same: [re.compile]
  replace: [re.sub]
  matches: [re.fullmatch]
  searches: ["re.{match,search}"]
concepts:
  - concept: regex.pattern
    call: ["re.{compile,match,search,fullmatch,findall,finditer,split,sub,subn}"]
    position: 0
    keyword: pattern
  - concept: regex.subject
    call:
      - re.{match,search,fullmatch,findall,finditer,split}
      - re.Pattern.{sub,subn}
    position: 1
    keyword: string
  - { concept: regex.subject, call: ["re.{sub,subn}"], position: 2, keyword: string }
  - concept: regex.subject
    call: ["re.Pattern.{match,search,fullmatch,findall,finditer,split}"]
    position: 0
    keyword: string
  - { concept: regex.escaped, call: [re.escape] }
  - concept: value.search
    call:
      - re.{match,search,fullmatch}
      - re.Pattern.{match,search,fullmatch}
