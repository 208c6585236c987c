language: javascript
package: "@nestjs/graphql"
imports: ["@nestjs/graphql"]
concepts:
  - { concept: route, call: ["@nestjs/graphql.{Query,Mutation,Subscription}"] }
  - { concept: remote-input, parameter: ["@nestjs/graphql.Args"] }
