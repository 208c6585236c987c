language: rust
package: headers
imports: [headers]
concepts:
  - { concept: request.host, parameter: [headers.Host] }
