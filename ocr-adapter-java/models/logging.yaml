language: java
returns:
  org.slf4j.LoggerFactory.getLogger: org.slf4j.Logger
  org.apache.logging.log4j.LogManager.getLogger: org.apache.logging.log4j.Logger
  java.util.logging.Logger.{getLogger,getGlobal}: java.util.logging.Logger
  "{org.slf4j.Logger,log}.at{Trace,Debug,Info,Warn,Error}": org.slf4j.spi.LoggingEventBuilder
builders: [org.slf4j.spi.LoggingEventBuilder]
concepts:
  - concept: log.message
    call:
      - "{org.slf4j,org.apache.log4j,org.apache.logging.log4j}.Logger.{trace,debug,info,warn,error,fatal}"
      - org.apache.commons.logging.Log.{trace,debug,info,warn,error,fatal}
      - java.util.logging.Logger.{log,finest,finer,fine,config,info,warning,severe}
      - org.slf4j.spi.LoggingEventBuilder.{log,setMessage,addArgument,addKeyValue}
      # Lombok declares this one.
      - log.{trace,debug,info,warn,error}
    position: 0
    onward: true
  - { concept: format.logged, call: ["{org.slf4j.Logger,org.apache.logging.log4j.Logger,log}.{trace,debug,info,warn,error}"], position: 0 }
  - { concept: format.percent, call: [java.lang.String.format, "*.printf"], position: 0 }
  - { concept: format.percent, call: ["*.formatted"], receiver: true }
