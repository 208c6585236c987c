language: javascript
concepts:
  - { concept: payments.charge, call: &charges ["acmepay.Gateway.{charge,authorize}"] }
  - { concept: payments.currency, call: *charges, position: 0, option: currency }
