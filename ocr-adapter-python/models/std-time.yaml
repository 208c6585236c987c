language: python
imports: [time, datetime]
behaviours:
  parse:
    - datetime.date.{fromisoformat,strptime}
    - datetime.datetime.{fromisoformat,strptime}
concepts:
  - { concept: time.now, call: ["datetime.datetime.{now,utcnow,today}"] }
  - { concept: time.zone, call: [datetime.datetime.now], position: 0, keyword: tz }
  - { concept: blocking.call, call: [time.sleep] }
