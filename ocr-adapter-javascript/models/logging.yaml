language: javascript
returns:
  "{winston.createLogger,pino,bunyan.createLogger,pino.pino,log4js.getLogger,console.child}": console
extends:
  "{winston.Logger,pino.Logger,express.Request.log,fastify.FastifyInstance.log}": console
concepts:
  - concept: log.message
    call: ["{console,winston,@nestjs/common.Logger}.{log,trace,debug,verbose,info,warn,error,fatal}"]
    position: 0
    onward: true
  - { concept: format.lenient, call: [util.format], position: 0 }
