language: python
package: structlog
imports: [structlog]
returns:
  structlog.{get_logger,getLogger}: structlog.stdlib.BoundLogger
  structlog.stdlib.BoundLogger.{bind,new,unbind}: structlog.stdlib.BoundLogger
extends:
  structlog.stdlib.BoundLogger: logging.Logger
