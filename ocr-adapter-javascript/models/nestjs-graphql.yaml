language: javascript
package: "@nestjs/graphql"
imports: ["@nestjs/graphql"]
concepts:
  - { concept: remote-input, parameter: ["@nestjs/graphql.Args"] }
