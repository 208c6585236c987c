language: python
package: graphene
imports: [graphene]
unchecked:
  # A method that each mutation has to write.
  - graphene.Mutation.mutate
  - graphene.relay.ClientIDMutation.mutate_and_get_payload
concepts:
  - { concept: rpc.request, parameter_of_method: [graphene.Mutation.mutate], position: 0 }
  - concept: remote-input
    parameter_of_method:
      - graphene.ObjectType.resolve_*
      - graphene.Mutation.mutate
    position: 1
    onward: true
  - concept: remote-input
    parameter_of_method: [graphene.relay.ClientIDMutation.mutate_and_get_payload]
    position: 2
    onward: true
