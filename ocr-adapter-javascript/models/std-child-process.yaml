language: javascript
imports: [child_process]
concepts:
  - concept: shell.command
    call: ["child_process.{exec,execSync,spawn,spawnSync,execFile,execFileSync}"]
    position: 0
  - { concept: process.argument, call: ["child_process.{spawn,spawnSync,execFile,execFileSync}"], position: 1 }
  - { concept: shell.enabled, call: ["child_process.{spawn,spawnSync,execFile,execFileSync}"], option: shell }
  - { concept: code.module, call: [child_process.fork], position: 0 }
  # Command-line tools use these freely, having nothing else to do meanwhile.
  - { concept: blocking.process, call: ["child_process.{execSync,execFileSync,spawnSync}"] }
