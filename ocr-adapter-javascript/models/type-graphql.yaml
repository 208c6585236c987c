language: javascript
package: type-graphql
imports: [type-graphql]
concepts:
  - { concept: remote-input, parameter: ["type-graphql.{Arg,Args}"] }
