language: python
package: pexpect
imports: [pexpect]
concepts:
  - { concept: shell.command, call: ["pexpect.{run,spawn}"], position: 0, keyword: command }
