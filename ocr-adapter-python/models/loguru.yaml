language: python
package: loguru
imports: [loguru]
returns:
  loguru.logger.{bind,opt}: loguru.Logger
extends:
  loguru.logger: loguru.Logger
concepts:
  - concept: log.message
    call: ["loguru.Logger.{trace,debug,info,success,warning,error,exception,critical,log}"]
    position: 0
    onward: true
