language: go
imports: [context]
returns:
  context.{Background,TODO,WithValue,WithCancel,WithTimeout,WithDeadline,WithoutCancel}: context.Context
concepts:
  - { concept: request.store-put, call: [context.WithValue], position: 1 }
  - { concept: request.store-get, call: [context.Context.Value], position: 0 }
