language: python
package: ariadne
imports: [ariadne]
extends:
  ariadne.{QueryType,MutationType,SubscriptionType}: ariadne.ObjectType
concepts:
  - { concept: route, call: [ariadne.ObjectType.field] }
  - { concept: remote-input, parameter_of: [ariadne.ObjectType.field], position: 2, onward: true }
  - { concept: remote-input, parameter_of_callback: [ariadne.ObjectType.set_field], position: 2, onward: true }
