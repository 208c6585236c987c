language: javascript
package: execa
imports: [execa]
concepts:
  - concept: shell.command
    call:
      - execa
      - execa.{execa,execaSync,execaCommand,execaCommandSync}
    position: 0
  - concept: process.argument
    call:
      - execa
      - execa.{execa,execaSync}
    position: 1
  - concept: shell.enabled
    call:
      - execa
      - execa.{execa,execaSync}
    option: shell
