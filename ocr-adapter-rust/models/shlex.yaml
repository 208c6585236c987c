language: rust
package: shlex
imports: [shlex]
concepts:
  - { concept: shell.escaped, call: ["shlex.{quote,try_quote,join,try_join}"] }
