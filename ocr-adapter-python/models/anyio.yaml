language: python
package: anyio
imports: [anyio]
concepts:
  - { concept: file.path, call: [anyio.open_file], position: 0, keyword: file }
  - { concept: shell.command, call: ["anyio.{run_process,open_process}"], position: 0, keyword: command }
  - { concept: async.call, call: [anyio.sleep] }
  - { concept: task.timeout, call: ["anyio.{fail_after,move_on_after}"] }
