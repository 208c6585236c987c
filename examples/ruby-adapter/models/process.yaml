language: ruby
concepts:
  # One string goes to a shell. With more arguments, the first only names the program.
  - concept: shell.command
    call: &starters
      - "{Kernel.,}{system,exec,spawn,`}"
      - "{Process,PTY}.spawn"
      - Open3.{capture2,capture2e,capture3,popen2,popen2e,popen3}
    position: 0
  - { concept: process.argument, call: *starters, position: 1, onward: true }
  - { concept: shell.command, call: [IO.popen], position: 0 }
  - { concept: shell.command, call: ["Open3.pipeline*"], position: 0, onward: true }
  - { concept: shell.escaped, call: ["Shellwords.{escape,join}", "*.{shellescape,shelljoin}"] }
