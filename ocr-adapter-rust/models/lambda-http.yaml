language: rust
package: lambda_http
imports: [lambda_http]
extends:
  lambda_http.http: http
  lambda_http.Request: http.Request
  lambda_http.Response: http.Response
concepts:
  - concept: remote-input
    call:
      - lambda_http.Request.{query_string_parameters,query_string_parameters_ref}
      - lambda_http.Request.{path_parameters,path_parameters_ref,raw_http_path,payload}
  - { concept: request.path, call: [lambda_http.Request.raw_http_path] }
