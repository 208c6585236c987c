language: java
imports: [java.util.logging]
returns:
  java.util.logging.Logger.{getLogger,getGlobal}: java.util.logging.Logger
concepts:
  - concept: log.message
    call: ["java.util.logging.Logger.{log,finest,finer,fine,config,info,warning,severe}"]
    position: 0
    onward: true
