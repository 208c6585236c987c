language: javascript
returns:
  "{winston.createLogger,pino,bunyan.createLogger,log4js.getLogger}": console
concepts:
  - concept: log.message
    call: ["{console,winston,@nestjs/common.Logger}.{log,trace,debug,info,warn,error}"]
    position: 0
    onward: true
