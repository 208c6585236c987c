language: java
package: org.springframework.graphql:spring-graphql
imports: [org.springframework.graphql]
concepts:
  - { concept: remote-input, parameter: [org.springframework.graphql.data.method.annotation.Argument] }
  - concept: route
    call: ["org.springframework.graphql.data.method.annotation.{QueryMapping,MutationMapping,SubscriptionMapping}"]
