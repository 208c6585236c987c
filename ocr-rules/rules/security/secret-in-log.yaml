id: security/secret-in-log
title: Secret or personal data written to a log
severity: medium
category: security
cwe: [CWE-532]
asvs: [V16.2]
precision: medium
heuristic: true
owner: ocr
message: "`{source}` is written to the log"
suggestion: Leave the value out, or log only its last few characters.
description: |
  Logs are kept longer, and read by more people, than the data itself. The rule recognizes sensitive
  values by names such as `password`, `accessToken`, `cardNumber` and `ssn`. It tracks only the
  value itself, so it does not report its length, its hash, a part of it, or a constant. It also
  skips command-line tools, which may show a new password on purpose.
zh:
  title: 密钥或个人信息被写入日志
  message: "`{source}` 被写入日志"
  suggestion: 不要记录该值，或只记录末尾几个字符。
  description: |
    与数据本身相比，日志保存得更久，能看到的人也更多。
    本规则依据 `password`、`accessToken`、`cardNumber` 和 `ssn` 等名称判断。它只追踪值本身，
    因此不报告值的长度、哈希、片段，也不报告常量。命令行工具会有意显示新密码，同样不报告。
match:
  taint:
    sources:
      - |
        VariableRef | Member | Index | FunctionCall(arguments: []) | FunctionCall(arguments: [StringLiteral])
        where name_matches(/(^|_)(password|passwd|passphrase|(access|refresh|auth|bearer|session|reset|api)_token|(api|secret|private)_key|(client|api|app|jwt)_secret|(credit_)?card_(number|no)|credit_card|cvv|cvc|ssn|social_security_number|national_id|id_card(_number|_no)?|passport_number)$/)
          and not name_matches(/^(?:.*_)?(is|has|have|use|uses|with|without|no|need|needs|require|requires|should|hash|hashed|mask|masked|encrypt|encrypted|encode|encoded|redact|redacted|check|verify|validate|valid|set|reset|change|update|forgot|delete|remove|revoke|show|err|error|invalid|missing|wrong|send)_(password|passwd|passphrase|\w+_(token|key|secret|number|no)|ssn|cvv)$/)
          and not name_matches(/^err(or)?_/)
          and not path_matches(/(^|\/)(cli|bin|scripts?|commands)\//)
          and not is_constant() and not is_scalar() and not source_matches(/(^|\.)[A-Z_]+$/)
    sinks:
      - Concept("log.message")
      - 'Pair(value: _ as sink) where parent Concept("log.message")'
      - 'Arg(value: _ as sink) where parent (FunctionCall where has Concept("log.message"))'
    options: [verbatim-only, nearby-only]
tests:
  fires:
    - python: |
        import logging
        def audit(text): logging.info("%s", text)  # ocr-expect
        def pay(card_number): audit(f"paying with {card_number}")
    - java: |
        class A { org.slf4j.Logger log; void f(Login form) { log.debug("login with {}", form.getPassword()); } }
    - go: |
        package main
        import "log"
        func f(apiKey string) { log.Printf("using %s", apiKey) }
    - rust: |
        fn f(user: &User) { tracing::info!("token {}", user.access_token); }
    - javascript: |
        function f(password) { console.log({ password }); }
  silent:
    - python: |
        import logging
        def pay(card_number, password): logging.info("%s %d", card_number[-4:], len(password))
    - java: |
        class A { org.slf4j.Logger log; void f(User user) { log.debug("{}", user.hasPassword()); } }
    - javascript: |
        function f(password) { const client = connect(password); console.log(client.state); }
