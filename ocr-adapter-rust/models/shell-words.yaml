language: rust
package: shell-words
imports: [shell_words]
concepts:
  - { concept: shell.escaped, call: ["shell_words.{quote,join}"] }
