version: 1

# strict: a finding at --fail-on fails the run. advisory: findings are only shown.
mode: strict

# zh shows findings in Chinese.
language: en

# audit adds rules that are right but often unwanted. `ocr rules list` shows them all.
profile: default

rules:
  enable: []
  disable: []

# Written as in .gitignore.
paths:
  exclude: []
