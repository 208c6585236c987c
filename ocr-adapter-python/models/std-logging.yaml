language: python
imports: [logging]
returns:
  logging.{getLogger,LoggerAdapter}: logging.Logger
  logging.Logger.getChild: logging.Logger
concepts:
  - concept: log.message
    call:
      - logging.{debug,info,warning,warn,error,exception,critical,log}
      - logging.Logger.{debug,info,warning,warn,error,exception,critical,log}
    position: 0
    onward: true
  - concept: format.percent
    call:
      - logging.{debug,info,warning,warn,error,exception,critical}
      - logging.Logger.{debug,info,warning,warn,error,exception,critical}
    position: 0
