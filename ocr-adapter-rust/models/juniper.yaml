language: rust
package: juniper
imports: [juniper]
concepts:
  - { concept: rpc.request, parameter_of: ["juniper.{graphql_object,graphql_subscription}"], position: 0 }
  - { concept: remote-input, parameter_of: ["juniper.{graphql_object,graphql_subscription}"] }
