language: rust
package: chrono
imports: [chrono]
# A made-up type for `DateTime<Local>`.
unchecked: [chrono.LocalDateTime, chrono.LocalDateTime.naive_local]
returns:
  chrono.Local.now: chrono.LocalDateTime
  chrono.prelude.Local.now: chrono.LocalDateTime
concepts:
  - { concept: time.now, call: [chrono.LocalDateTime.naive_local] }
