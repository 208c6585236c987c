id: correctness/money-in-floating-point
title: Money is held in floating point
severity: medium
cwe: [CWE-1339]
profile: audit
precision: medium
owner: ocr
message: "`{float}` cannot hold most amounts of money exactly"
suggestion: Use a decimal type, or count in the currency's smallest unit.
description: |
  Sums drift by fractions of a cent, and totals that should be equal are not. The rule goes by the
  last word of a variable's, field's or column's name. It leaves alone rates and ratios, and takes
  `amount`, `total`, `cost` and `balance` for money only where other names nearby speak of it.
match:
  pattern: |
    Concept("number.float") as float
    where (holder_matches(/(^|_)(price|salary|wage|fee|subtotal|refund|payment|payout|money|revenue|usd|eur|dollars)(_(amount|total))?$/)
        or holder_matches(/(^|_)(amount|total|cost|balance|tax|discount)$/)
          and inside (TypeDecl | Function where source_matches(/[Cc]urrenc|[Pp]rice|[Pp]ayment|[Ii]nvoice|[Dd]eposit|[Ww]ithdraw|[Cc]harge/)))
      and not in_test()
tests:
  fires:
    - java: class Item { private double unitPrice; }
    - python: |
        from django.db import models
        class Invoice(models.Model): total = models.FloatField()
    - python: "def pay(salary: float): pass"
    - go: |
        package main
        type Payment struct { Amount float64 }
    - rust: "struct Item { price: f64 }"
    - javascript: const price = parseFloat(form.price);
  silent:
    - java: class Item { private BigDecimal price; private double taxRate; }
    - python: "def blur(amount: float): pass"
    - go: |
        package main
        type Item struct { PriceCents int64; Weight float64 }
    - rust: "struct Edge { cost: f64 }"
    - javascript: const width = parseFloat(style.width);
