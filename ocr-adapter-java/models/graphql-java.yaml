language: java
package: com.graphql-java:graphql-java
imports: [graphql]
returns:
  graphql.schema.idl.TypeRuntimeWiring.newTypeWiring: graphql.schema.idl.TypeRuntimeWiring.Builder
builders:
  - graphql.schema.idl.TypeRuntimeWiring.Builder
parameters:
  - callback_of: [graphql.schema.idl.TypeRuntimeWiring.Builder.dataFetcher]
    types: [graphql.schema.DataFetchingEnvironment]
concepts:
  - concept: remote-input
    call: ["graphql.schema.DataFetchingEnvironment.{getArgument,getArgumentOrDefault,getArguments,getVariables}"]
