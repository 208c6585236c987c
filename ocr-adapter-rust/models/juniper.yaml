language: rust
package: juniper
imports: [juniper]
concepts:
  - { concept: remote-input, parameter_of: ["juniper.{graphql_object,graphql_subscription}"] }
