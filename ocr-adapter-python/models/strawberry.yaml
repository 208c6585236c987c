language: python
package: strawberry-graphql
imports: [strawberry]
concepts:
  - { concept: route, call: ["strawberry.{mutation,subscription}"] }
  - { concept: remote-input, parameter_of: ["strawberry.{field,mutation,subscription}"] }
  - { concept: remote-input, parameter_of_callback: ["strawberry.{field,mutation}"] }
