language: javascript
package: routing-controllers
imports: [routing-controllers]
concepts:
  - concept: remote-input
    parameter:
      - routing-controllers.{Param,Params,QueryParam,QueryParams,Body,BodyParam,HeaderParam,HeaderParams,CookieParam}
  - { concept: request.structured, parameter: ["routing-controllers.{Body,BodyParam}"] }
  - { concept: route, call: ["routing-controllers.{Get,Post,Put,Patch,Delete}"] }
