language: rust
returns:
  # A made-up type for `DateTime<Local>`.
  chrono.{Local,prelude.Local}.now: chrono.LocalDateTime
concepts:
  - { concept: time.now, call: [chrono.LocalDateTime.naive_local] }

  - { concept: connect.timeout, call: ["reqwest.{,blocking.}ClientBuilder.connect_timeout"], position: 0 }
  - { concept: connect.timeout, call: [std.net.TcpStream.connect_timeout], position: 1 }
  - { concept: time.seconds, call: ["{std,core,tokio}.time.Duration.{from_secs,from_secs_f32,from_secs_f64}"], position: 0 }
  - { concept: time.milliseconds, call: ["{std,core,tokio}.time.Duration.from_millis"], position: 0 }
  - { concept: time.microseconds, call: ["{std,core,tokio}.time.Duration.from_micros"], position: 0 }
