language: rust
package: subprocess
imports: [subprocess]
builders: [subprocess.Exec]
concepts:
  - { concept: shell.command, call: ["subprocess.Exec.{cmd,shell}"], position: 0 }
  - { concept: process.argument, call: ["subprocess.Exec.{arg,args}"], position: 0 }
