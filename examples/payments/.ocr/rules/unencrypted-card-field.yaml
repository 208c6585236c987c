id: payments/unencrypted-card-field
title: A card's data is stored unencrypted
languages: [java, python]
severity: critical
category: security
cwe: [CWE-312]
owner: "@payments"
message: "`{field}` is stored as plain text"
suggestion: Store the gateway's token, or use an encrypted column.
description: |
  Anyone who reads the database or a backup gets the cards. The last four digits are left alone, and
  so are classes that are not stored.
match:
  at: field
  pattern: |
    (VarDecl(pattern: _ as field)
      where parent (TypeDecl where has_annotation("Entity")) and not has (Annotation where source_matches(/Encrypt/)))
    | (Assign(target: _ as field, value: FunctionCall(callee: "models.CharField" | "models.TextField"))
      where parent TypeDecl)
    where field.name_matches(/^(card_number|pan|card_expiry)$/)
tests:
  fires:
    - java: "@Entity class Card { String cardNumber; }"
    - java: "@Entity class Card { @Column(length = 19) String pan; }"
    - python: |
        from django.db import models
        class Card(models.Model): card_number = models.CharField(max_length=19)
  silent:
    - java: "@Entity class Card { @Convert(converter = Encrypted.class) String cardNumber; String lastFour; }"
    - java: "class CardForm { String cardNumber; }"
    - python: |
        from django.db import models
        class Card(models.Model): card_number = EncryptedCharField(max_length=19)
