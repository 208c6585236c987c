# These files hold made-up secrets, which the rule is tested on.
rules:
  exclude:
    security/hardcoded-secret: [ocr-rules/rules/]
