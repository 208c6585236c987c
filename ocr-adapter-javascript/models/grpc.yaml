language: javascript
package: "@grpc/grpc-js"
imports: ["@grpc/grpc-js"]
parameters:
  - callback_of: ["@grpc/grpc-js.Server.addService"]
    types: ["@grpc/grpc-js.ServerUnaryCall"]
  - { named: [call, "{callback,cb}"], types: ["@grpc/grpc-js.ServerUnaryCall"] }
extends:
  "@grpc/grpc-js.ServerWritableStream": "@grpc/grpc-js.ServerUnaryCall"
concepts:
  - { concept: remote-input, value: ["@grpc/grpc-js.ServerUnaryCall.{request,metadata}"] }
