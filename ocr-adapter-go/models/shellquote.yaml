language: go
package: github.com/kballard/go-shellquote
imports: [github.com/kballard/go-shellquote]
concepts:
  - { concept: shell.escaped, call: [github.com/kballard/go-shellquote.Join] }
