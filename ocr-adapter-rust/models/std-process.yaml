language: rust
imports: [std.process]
builders: [std.process.Command]
concepts:
  - { concept: shell.command, call: [std.process.Command.new], position: 0 }
  - { concept: process.argument, call: ["std.process.Command.{arg,args,raw_arg}"], position: 0 }
  - { concept: blocking.call, call: ["std.process.Command.{output,status}"] }
