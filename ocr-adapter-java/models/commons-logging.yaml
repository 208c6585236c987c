language: java
package: commons-logging:commons-logging
imports: [org.apache.commons.logging]
returns:
  org.apache.commons.logging.LogFactory.getLog: org.apache.commons.logging.Log
concepts:
  - concept: log.message
    call: ["org.apache.commons.logging.Log.{trace,debug,info,warn,error,fatal}"]
    position: 0
    onward: true
