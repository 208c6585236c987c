language: java
concepts:
  - concept: log.message
    call:
      - "{org.slf4j,org.apache.log4j,org.apache.logging.log4j}.Logger.{trace,debug,info,warn,error,fatal}"
      - org.apache.commons.logging.Log.{trace,debug,info,warn,error,fatal}
      - java.util.logging.Logger.{log,finest,finer,fine,config,info,warning,severe}
      # Lombok declares this one.
      - log.{trace,debug,info,warn,error}
    position: 0
    onward: true
