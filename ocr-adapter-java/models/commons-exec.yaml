language: java
package: org.apache.commons:commons-exec
imports: [org.apache.commons.exec]
returns:
  org.apache.commons.exec.CommandLine.{parse,addArgument,addArguments}: org.apache.commons.exec.CommandLine
concepts:
  - concept: shell.command
    call:
      - org.apache.commons.exec.CommandLine
      - org.apache.commons.exec.CommandLine.parse
    position: 0
