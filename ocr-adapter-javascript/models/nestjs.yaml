language: javascript
package: ["@nestjs/common", "@nestjs/core"]
imports: ["@nestjs/common", "@nestjs/core"]
concepts:
  - { concept: remote-input, parameter: ["@nestjs/common.{Query,Param,Body,Headers,HostParam,RawBody}"] }
  - { concept: request.structured, parameter: ["@nestjs/common.Body"] }
  - { concept: request.host, parameter: ["@nestjs/common.HostParam"] }
  - { concept: template.name, call: ["@nestjs/common.Render"], position: 0 }
  - { concept: template.data, result_of: ["@nestjs/common.Render"] }
  - { concept: route, call: ["@nestjs/common.{Get,Post,Put,Patch,Delete}"] }
  - { concept: cors.mirror, call: ["*.enableCors"], option: origin }
  - { concept: cors.credentials, call: ["*.enableCors"], option: credentials }
  - concept: log.message
    call: ["@nestjs/common.Logger.{log,debug,verbose,warn,error,fatal}"]
    position: 0
    onward: true
