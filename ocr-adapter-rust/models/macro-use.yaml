# The macros of log, tracing and Rocket that `#[macro_use]` brings with no import.
language: rust
concepts:
  - { concept: log.message, call: [trace, debug, info, warn, error], position: 0, onward: true }
  - { concept: route, call: [get, post, put, patch, delete] }
  - { concept: remote-input, parameter_of: [get, post, put, patch, delete], placeholders: ["<{}>"] }
