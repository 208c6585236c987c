language: python
imports: [subprocess, shlex, pipes, pty]
behaviours:
  part: [shlex.split]
concepts:
  - concept: shell.command
    call: ["subprocess.{run,call,check_call,check_output,Popen}"]
    position: 0
    keyword: args
  - { concept: shell.command, call: ["subprocess.{getoutput,getstatusoutput}"], position: 0, keyword: cmd }
  - { concept: shell.command, call: [pty.spawn], position: 0, keyword: argv }
  - { concept: shell.command, call: ["subprocess.{run,call,check_call,check_output,Popen}"], keyword: executable }
  - concept: shell.escaped
    call:
      - shlex.{quote,join}
      - pipes.quote
  - concept: blocking.call
    call:
      - subprocess.{run,call,check_call,check_output,getoutput}
      - subprocess.Popen.{wait,communicate}
