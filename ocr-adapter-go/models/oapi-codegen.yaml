language: go
package: [github.com/oapi-codegen/runtime, github.com/deepmap/oapi-codegen]
imports: [github.com/oapi-codegen/runtime, github.com/deepmap/oapi-codegen]
concepts:
  - { concept: rpc.request, parameter: ["*.*RequestObject"] }
  # A strict server gives each handler a generated type that holds the whole request.
  - { concept: remote-input, parameter: ["*.*RequestObject"] }
