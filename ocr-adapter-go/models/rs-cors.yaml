# With a plain `*`, it sends no origin that a browser takes with credentials.
language: go
package: github.com/rs/cors
imports: [github.com/rs/cors]
concepts:
  - { concept: cors.origin-test, field: ["github.com/rs/cors.Options.{AllowOriginFunc,AllowOriginRequestFunc}"] }
  - { concept: cors.credentials, field: [github.com/rs/cors.Options.AllowCredentials] }
