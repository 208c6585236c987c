# With a plain `*`, it sends no origin that a browser takes with credentials.
language: go
package: github.com/gin-contrib/cors
imports: [github.com/gin-contrib/cors]
returns:
  github.com/gin-contrib/cors.DefaultConfig: github.com/gin-contrib/cors.Config
concepts:
  - { concept: cors.origin-test, field: [github.com/gin-contrib/cors.Config.AllowOriginFunc] }
  - { concept: cors.credentials, field: [github.com/gin-contrib/cors.Config.AllowCredentials] }
