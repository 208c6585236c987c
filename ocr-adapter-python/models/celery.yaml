language: python
package: celery
imports: [celery]
returns:
  celery.utils.log.get_task_logger: logging.Logger
