language: python
package: flask-restx
imports: [flask_restx]
unchecked:
  # An `Api` passes these on to its default namespace.
  - flask_restx.Api.{parser,add_resource}
returns:
  flask_restx.Api.namespace: flask_restx.Namespace
  flask_restx.Api.parser: flask_restx.reqparse.RequestParser
  flask_restx.Namespace.parser: flask_restx.reqparse.RequestParser
behaviours:
  exit:
    - flask_restx.abort
    - flask_restx.Namespace.abort
concepts:
  - concept: route
    call:
      - flask_restx.Api.add_resource
      - flask_restx.Namespace.{route,add_resource}
  - concept: remote-input
    parameter_of_callback:
      - flask_restx.Api.add_resource
      - flask_restx.Namespace.add_resource
    placeholders: ["<{}>", "<string:{}>", "<path:{}>"]
  - { concept: remote-input, call: [flask_restx.reqparse.RequestParser.parse_args] }
  - concept: remote-input
    value: &remote-input-too
      - flask_restx.Api.payload
      - flask_restx.Namespace.payload
  - concept: request.structured
    value: *remote-input-too
