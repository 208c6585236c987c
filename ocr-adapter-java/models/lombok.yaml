language: java
package: org.projectlombok:lombok
imports: [lombok, log]
unchecked:
  # `log` is the field that annotations such as `@Slf4j` generate.
  - log.{trace,debug,info,warn,error,atTrace,atDebug,atInfo,atWarn,atError}
returns:
  log.{atTrace,atDebug,atInfo,atWarn,atError}: org.slf4j.spi.LoggingEventBuilder
concepts:
  - { concept: log.message, call: ["log.{trace,debug,info,warn,error}"], position: 0, onward: true }
  - { concept: format.logged, call: ["log.{trace,debug,info,warn,error}"], position: 0 }
