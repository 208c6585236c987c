language: rust
package: async-std
imports: [async_std]
extends:
  async_std.fs: tokio.fs
concepts:
  - { concept: task.timeout, call: [async_std.future.timeout] }
  - { concept: http.timeout, call: [async_std.future.timeout] }
