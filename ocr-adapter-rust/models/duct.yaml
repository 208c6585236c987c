language: rust
package: [duct, duct_sh]
imports: [duct, duct_sh]
concepts:
  - { concept: shell.command, call: [duct.cmd, duct_sh.sh_dangerous], position: 0 }
  - { concept: process.argument, call: [duct.cmd], position: 1, onward: true }
