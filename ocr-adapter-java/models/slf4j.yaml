language: java
package: org.slf4j:slf4j-api
imports: [org.slf4j]
returns:
  org.slf4j.LoggerFactory.getLogger: org.slf4j.Logger
  org.slf4j.Logger.{atTrace,atDebug,atInfo,atWarn,atError}: org.slf4j.spi.LoggingEventBuilder
builders:
  - org.slf4j.spi.LoggingEventBuilder
concepts:
  - concept: log.message
    call:
      - org.slf4j.Logger.{trace,debug,info,warn,error}
      - org.slf4j.spi.LoggingEventBuilder.{log,setMessage,addArgument,addKeyValue}
    position: 0
    onward: true
  - { concept: format.logged, call: ["org.slf4j.Logger.{trace,debug,info,warn,error}"], position: 0 }
