language: javascript
package: cross-spawn
imports: [cross-spawn]
concepts:
  - concept: shell.command
    call:
      - cross-spawn
      - cross-spawn.{spawn,sync}
    position: 0
  - concept: process.argument
    call:
      - cross-spawn
      - cross-spawn.{spawn,sync}
    position: 1
  - concept: shell.enabled
    call:
      - cross-spawn
      - cross-spawn.{spawn,sync}
    option: shell
