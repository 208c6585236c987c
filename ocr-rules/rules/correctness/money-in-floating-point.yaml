id: correctness/money-in-floating-point
title: Money stored in floating point
severity: medium
cwe: [CWE-1339]
profile: audit
precision: unmeasured
owner: ocr
message: "`{float}` cannot represent most amounts of money exactly"
suggestion: Use a decimal type, or count in the currency's smallest unit.
description: |
  Floating-point rounding makes sums drift by fractions of a cent, so totals that should be equal
  are not. The rule recognizes money by the last word in the name of a variable, field or column. It
  does not report rates or ratios, and treats `amount`, `total`, `cost` and `balance` as money only
  if other names nearby refer to money.
zh:
  title: 用浮点数保存金额
  message: "`{float}` 无法精确表示大多数金额"
  suggestion: 改用十进制类型，或以货币的最小单位计数。
  description: |
    求和会产生不足一分钱的偏差，本应相等的总额因此对不上。
    本规则依据变量名、字段名或列名的最后一个单词判断，不报告费率和比率。
    只有附近的其他名称也与钱有关时，才把 `amount`、`total`、`cost` 和 `balance` 视为金额。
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
