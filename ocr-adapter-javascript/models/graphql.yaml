language: javascript
package: graphql
imports: [graphql]
concepts:
  - { concept: remote-input, parameter_of_callback: [graphql.GraphQLObjectType], position: 1 }
