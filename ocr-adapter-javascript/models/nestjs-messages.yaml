language: javascript
package: ["@nestjs/websockets", "@nestjs/microservices"]
imports: ["@nestjs/websockets", "@nestjs/microservices"]
concepts:
  - { concept: route, call: ["@nestjs/websockets.SubscribeMessage", "@nestjs/microservices.GrpcMethod"] }
  - { concept: remote-input, parameter: ["@nestjs/websockets.MessageBody"] }
  - { concept: request.structured, parameter: ["@nestjs/websockets.MessageBody"] }
  - { concept: remote-input, parameter_of: ["@nestjs/microservices.GrpcMethod"], position: 0 }
