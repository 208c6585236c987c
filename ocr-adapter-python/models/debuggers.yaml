language: python
package: [ipdb, pudb]
imports: [ipdb, pudb]
concepts:
  - concept: debugger
    call:
      - ipdb.set_trace
      - pudb.set_trace
