language: go
concepts:
  - { concept: connect.timeout, field: &fields [net.Dialer.Timeout, net/http.Transport.TLSHandshakeTimeout, "github.com/{redis/go-redis,go-redis/redis}.Options.DialTimeout"] }
  - { concept: connect.timeout, call: [net.DialTimeout], position: 2 }
  # A bare number is taken for nanoseconds.
  - { concept: time.nanoseconds, field: *fields, value: [time.Nanosecond] }
  - { concept: time.nanoseconds, call: [net.DialTimeout], position: 2 }
  - { concept: time.microseconds, value: [time.Microsecond] }
  - { concept: time.milliseconds, value: [time.Millisecond] }
  - { concept: time.seconds, value: [time.Second] }
