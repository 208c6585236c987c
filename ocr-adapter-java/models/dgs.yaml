language: java
package: com.netflix.graphql.dgs:graphql-dgs
imports: [com.netflix.graphql.dgs]
extends:
  com.netflix.graphql.dgs.DgsDataFetchingEnvironment: graphql.schema.DataFetchingEnvironment
concepts:
  - { concept: remote-input, parameter: [com.netflix.graphql.dgs.InputArgument] }
  - { concept: route, call: ["com.netflix.graphql.dgs.{DgsQuery,DgsMutation,DgsSubscription}"] }
