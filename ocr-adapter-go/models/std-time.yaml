language: go
imports: [time]
behaviours:
  parse: ["time.{Parse,ParseInLocation,ParseDuration}"]
concepts:
  - { concept: time.nanoseconds, value: [time.Nanosecond] }
  - { concept: time.microseconds, value: [time.Microsecond] }
  - { concept: time.milliseconds, value: [time.Millisecond] }
  - { concept: time.seconds, value: [time.Second] }
  - { concept: costly.object, call: [time.LoadLocation] }
