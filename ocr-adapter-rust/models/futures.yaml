language: rust
package: [futures, futures-util]
imports: [futures, futures_util]
concepts:
  - { concept: blocking.call, call: [futures.executor.block_on] }
  - concept: task.wait-all
    call:
      - futures.future.{join_all,try_join_all}
      - futures_util.future.{join_all,try_join_all}
