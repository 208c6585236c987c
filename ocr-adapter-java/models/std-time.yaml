language: java
imports: [java.time]
behaviours:
  parse:
    - java.time.LocalDate.parse
    - java.time.LocalDateTime.parse
    - java.time.Instant.parse
    - java.time.OffsetDateTime.parse
    - java.time.ZonedDateTime.parse
concepts:
  - concept: time.now
    call:
      - java.time.LocalDateTime.now
      - java.time.LocalDate.now
      - java.time.LocalTime.now
  - concept: time.zone
    call:
      - java.time.LocalDateTime.now
      - java.time.LocalDate.now
      - java.time.LocalTime.now
    position: 0
  - { concept: time.milliseconds, call: [java.time.Duration.ofMillis], position: 0 }
  - { concept: time.seconds, call: [java.time.Duration.ofSeconds], position: 0 }
  - { concept: costly.object, call: [java.time.format.DateTimeFormatter.ofPattern] }
