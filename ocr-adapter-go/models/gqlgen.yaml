# Each generated resolver embeds the project's `Resolver`.
language: go
package: github.com/99designs/gqlgen
imports: [github.com/99designs/gqlgen]
concepts:
  - { concept: rpc.request, parameter_of_method: ["*.Resolver.*"], position: 0 }
  # After the context comes either an argument or the parent object, which the server has loaded.
  - { concept: remote-input, parameter_of_method: ["*.Resolver.*"], placeholders: ["{}"] }
  - { concept: remote-input, parameter_of_method: ["*.Resolver.*"], position: 2, onward: true }
  - concept: remote-input
    parameter_of_method: ["*.Resolver.{Create*,Add*,Update*,Edit*,Delete*,Remove*,Upload*,Import*,Search*}"]
    position: 1
