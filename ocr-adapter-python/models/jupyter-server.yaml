language: python
package: jupyter-server
imports: [jupyter_server]
extends:
  jupyter_server.base.handlers.{AuthenticatedHandler,JupyterHandler,APIHandler}: tornado.web.RequestHandler
concepts:
  - concept: remote-input
    call: &remote-input
      - jupyter_server.base.handlers.JupyterHandler.get_json_body
      - jupyter_server.base.handlers.APIHandler.get_json_body
  - concept: request.structured
    call: *remote-input
