language: python
package: azure-functions
imports: [azure.functions]
extends:
  azure.functions.HttpRequest: web.Request
concepts:
  - { concept: route, call: [azure.functions.FunctionApp.route] }
  - { concept: remote-input, value: ["azure.functions.HttpRequest.{params,route_params}"] }
  - { concept: remote-input, call: [azure.functions.HttpRequest.get_body] }
  - { concept: response.body, call: [azure.functions.HttpResponse], position: 0, keyword: body }
  - { concept: response.type, call: [azure.functions.HttpResponse], keyword: mimetype }
  - { concept: response.headers, call: [azure.functions.HttpResponse], keyword: headers }
  # A response is judged where it is made, and not again where it is returned.
  - { concept: html.escaped, call: [azure.functions.HttpResponse] }
