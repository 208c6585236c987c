language: python
returns:
  "{logging.getLogger,structlog.get_logger,structlog.getLogger,logging.LoggerAdapter,logging.Logger.getChild,logging.Logger.bind,loguru.logger.bind,flask.Flask.logger,flask.current_app.logger,celery.utils.log.get_task_logger}": logging.Logger
concepts:
  - concept: log.message
    call: ["{logging,logging.Logger,loguru.logger}.{debug,info,warning,warn,error,exception,critical,log}"]
    position: 0
    onward: true
  - { concept: format.percent, call: ["{logging,logging.Logger}.{debug,info,warning,warn,error,exception,critical}"], position: 0 }
  - { concept: format.braces, call: ["*.format"], receiver: true }
  - { concept: format.none, call: [print] }
