language: python
package: flask-cors
imports: [flask_cors]
concepts:
  - { concept: cors.open-by-default, call: ["flask_cors.{CORS,cross_origin}"] }
  - { concept: cors.origin, call: ["flask_cors.{CORS,cross_origin}"], keyword: origins }
  - { concept: cors.origin, call: ["flask_cors.{CORS,cross_origin}"], keyword: resources }
  - { concept: cors.credentials, call: ["flask_cors.{CORS,cross_origin}"], keyword: supports_credentials }
