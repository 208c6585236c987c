# It backtracks, which the standard library's engine never does.
language: go
package: github.com/dlclark/regexp2
imports: [github.com/dlclark/regexp2]
returns:
  github.com/dlclark/regexp2.{Compile,MustCompile}: github.com/dlclark/regexp2.Regexp
concepts:
  - { concept: regex.pattern, call: ["github.com/dlclark/regexp2.{Compile,MustCompile}"], position: 0 }
  - concept: regex.subject
    call:
      - github.com/dlclark/regexp2.Regexp.{MatchString,MatchRunes,FindStringMatch,FindRunesMatch,Replace,ReplaceFunc}
    position: 0
