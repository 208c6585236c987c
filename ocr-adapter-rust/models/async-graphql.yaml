language: rust
package: async-graphql
imports: [async_graphql]
concepts:
  - { concept: remote-input, parameter_of: ["async_graphql.{Object,ComplexObject,Subscription}"] }
  - { concept: remote-input, parameter: [async_graphql.Upload] }
