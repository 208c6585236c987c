id: payments/charge-without-currency
title: A charge has no currency
languages: [javascript, python]
severity: critical
owner: "@payments"
message: "`{charge}` does not say which currency it charges"
suggestion: Pass the order's currency.
description: |
  The gateway falls back on dollars, whatever the buyer was shown. A charge whose options are built
  elsewhere is left alone.
match:
  pattern: |
    Concept("payments.charge") as charge
    where not is_given("payments.currency")
tests:
  fires:
    - python: |
        import acmepay
        acmepay.Gateway().charge(card, 1200)
    - python: |
        from acmepay import Gateway
        def hold(gateway: Gateway): gateway.authorize(card, cents=1200)
    - javascript: |
        import { Gateway } from 'acmepay';
        new Gateway().charge({ card, cents: 1200 });
  silent:
    - python: |
        import acmepay
        acmepay.Gateway().charge(card, 1200, currency="EUR")
    - python: battery.charge(80)
    - javascript: |
        import { Gateway } from 'acmepay';
        new Gateway().charge({ card, cents: 1200, currency });
