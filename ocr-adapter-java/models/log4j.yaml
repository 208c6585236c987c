language: java
package:
  - org.apache.logging.log4j:log4j-api
  - log4j:log4j
imports: [org.apache.logging.log4j, org.apache.log4j]
returns:
  org.apache.logging.log4j.LogManager.getLogger: org.apache.logging.log4j.Logger
  org.apache.log4j.Logger.getLogger: org.apache.log4j.Logger
  org.apache.log4j.LogManager.getLogger: org.apache.log4j.Logger
concepts:
  - concept: log.message
    call:
      - org.apache.logging.log4j.Logger.{trace,debug,info,warn,error,fatal}
      - org.apache.log4j.Logger.{trace,debug,info,warn,error,fatal}
    position: 0
    onward: true
  - { concept: format.logged, call: ["org.apache.logging.log4j.Logger.{trace,debug,info,warn,error}"], position: 0 }
