language: python
package: django-ninja
imports: [ninja]
extends:
  ninja.Router: ninja.NinjaAPI
concepts:
  - { concept: route, call: ["ninja.NinjaAPI.{get,post,put,patch,delete,api_operation}"] }
  - concept: remote-input
    parameter_of: ["ninja.NinjaAPI.{get,post,put,patch,delete,api_operation}"]
    position: 1
    onward: true
