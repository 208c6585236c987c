language: javascript
package: ["@apollo/server", apollo-server, apollo-server-express, graphql-yoga, "@graphql-tools/schema"]
imports: ["@apollo/server", apollo-server, apollo-server-express, graphql-yoga, "@graphql-tools/schema"]
# A resolver's second parameter has no type of its own.
unchecked: ["@apollo/server.Arguments"]
parameters:
  # An empty name stands for a parameter that is taken apart.
  - { named: ["{_,parent,_parent,root,_root}", "{args,}"], types: [Object, "@apollo/server.Arguments"] }
concepts:
  - { concept: remote-input, parameter: ["@apollo/server.Arguments"] }
  - concept: remote-input
    parameter_of_callback:
      - "@apollo/server.ApolloServer"
      - apollo-server.ApolloServer
      - apollo-server-express.ApolloServer
      - graphql-yoga.createSchema
      - "@graphql-tools/schema.makeExecutableSchema"
    position: 1
