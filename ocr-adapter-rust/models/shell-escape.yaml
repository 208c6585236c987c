language: rust
package: shell-escape
imports: [shell_escape]
concepts:
  - { concept: shell.escaped, call: [shell_escape.escape, shell_escape.unix.escape, shell_escape.windows.escape] }
