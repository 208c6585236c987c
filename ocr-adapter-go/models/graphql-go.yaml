language: go
package: github.com/graphql-go/graphql
imports: [github.com/graphql-go/graphql]
concepts:
  - { concept: remote-input, value: [github.com/graphql-go/graphql.ResolveParams.Args] }
