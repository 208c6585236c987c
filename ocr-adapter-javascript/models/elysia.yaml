language: javascript
package: elysia
imports: [elysia]
parameters:
  - callback_of: ["elysia.Elysia.{get,post,put,patch,delete,all}"]
    types: [elysia.Context]
builders: [elysia.Elysia]
concepts:
  - { concept: remote-input, value: ["elysia.Context.{query,params,body,headers}"] }
  - { concept: request.structured, value: [elysia.Context.body] }
  - { concept: redirect.url, call: [elysia.Context.redirect, elysia.redirect], position: 0 }
  - { concept: route, call: ["elysia.Elysia.{get,post,put,patch,delete}"] }
