language: javascript
package: "@hapi/hapi"
imports: ["@hapi/hapi"]
# The plugin @hapi/vision adds this.
unchecked: ["@hapi/hapi.ResponseToolkit.view"]
parameters:
  - { named: ["{request,req}", "{h,_h}"], types: ["@hapi/hapi.Request", "@hapi/hapi.ResponseToolkit"] }
  - { named: [request], types: ["@hapi/hapi.Request"] }
returns:
  "@hapi/hapi.server": "@hapi/hapi.Server"
  "@hapi/hapi.ResponseToolkit.{response,redirect}": "@hapi/hapi.ResponseObject"
builders: ["@hapi/hapi.ResponseObject"]
concepts:
  - { concept: remote-input, value: ["@hapi/hapi.Request.{query,params,payload,headers,state,url,path}"] }
  - { concept: request.structured, value: ["@hapi/hapi.Request.payload"] }
  - { concept: request.path, value: ["@hapi/hapi.Request.{url,path}"] }
  - { concept: request.store, value: ["@hapi/hapi.Request.app"] }
  - { concept: html.if-text, call: ["@hapi/hapi.ResponseToolkit.response"], position: 0 }
  - { concept: response.type, call: ["@hapi/hapi.ResponseObject.type"], position: 0 }
  - { concept: response.header, call: ["@hapi/hapi.ResponseObject.header"], position: 1 }
  - concept: redirect.url
    call:
      - "@hapi/hapi.ResponseToolkit.redirect"
      - "@hapi/hapi.ResponseObject.{redirect,location}"
    position: 0
  - { concept: template.name, call: ["@hapi/hapi.ResponseToolkit.view"], position: 0 }
  - { concept: template.data, call: ["@hapi/hapi.ResponseToolkit.view"], position: 1 }
  - { concept: route, call: ["@hapi/hapi.Server.route"] }
  - { concept: web.server, call: ["@hapi/hapi.{server,Server}"] }
