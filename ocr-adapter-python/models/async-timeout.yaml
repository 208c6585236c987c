language: python
package: async-timeout
imports: [async_timeout]
concepts:
  - { concept: task.timeout, call: [async_timeout.timeout] }
