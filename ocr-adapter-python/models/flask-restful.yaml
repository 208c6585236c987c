language: python
package: flask-restful
imports: [flask_restful]
behaviours:
  exit: [flask_restful.abort]
concepts:
  - { concept: route, call: ["flask_restful.Api.{add_resource,resource}"] }
  - concept: remote-input
    parameter_of_callback: [flask_restful.Api.add_resource]
    placeholders: ["<{}>", "<string:{}>", "<path:{}>"]
  - { concept: remote-input, call: [flask_restful.reqparse.RequestParser.parse_args] }
