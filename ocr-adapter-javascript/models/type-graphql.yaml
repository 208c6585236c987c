language: javascript
package: type-graphql
imports: [type-graphql]
concepts:
  - { concept: route, call: ["type-graphql.{Query,Mutation,Subscription}"] }
  - { concept: remote-input, parameter: ["type-graphql.{Arg,Args}"] }
