language: rust
concepts:
  - concept: log.message
    # `#[macro_use]` brings the bare names.
    call: ["{log.,tracing.,}{trace,debug,info,warn,error}", tracing.event, log.log]
    position: 0
    onward: true
