language: rust
imports: [std.time, std.thread, core.time]
extends:
  core.time: std.time
concepts:
  - { concept: time.seconds, call: ["std.time.Duration.{from_secs,from_secs_f32,from_secs_f64}"], position: 0 }
  - { concept: time.milliseconds, call: [std.time.Duration.from_millis], position: 0 }
  - { concept: time.microseconds, call: [std.time.Duration.from_micros], position: 0 }
  - { concept: blocking.call, call: [std.thread.sleep] }
