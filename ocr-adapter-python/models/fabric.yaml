language: python
package: [fabric, invoke]
imports: [fabric, invoke]
concepts:
  - concept: shell.command
    call:
      - fabric.Connection.{run,sudo,local}
      - invoke.{run,sudo}
      - invoke.Context.{run,sudo}
    position: 0
    keyword: command
